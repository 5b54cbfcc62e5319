Peg = list[int]


def hanoi(n: int, source: Peg, target: Peg, spare: Peg) -> None:
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    target.append(source.pop())
    print(a, b, c)
    hanoi(n - 1, spare, target, source)


a, b, c = [3, 2, 1], [], []
hanoi(len(a), a, c, b)
