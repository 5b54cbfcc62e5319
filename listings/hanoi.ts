type Peg = number[];

function hanoi(n: number, source: Peg, target: Peg, spare: Peg): void {
  if (n === 0) return;
  hanoi(n - 1, source, spare, target);
  target.push(...source.splice(-1));
  console.log(a, b, c);
  hanoi(n - 1, spare, target, source);
}

const [a, b, c]: [Peg, Peg, Peg] = [[3, 2, 1], [], []];
hanoi(a.length, a, c, b);
