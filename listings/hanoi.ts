function hanoi(n: number, source: number[], target: number[], spare: number[]): void {
  if (n === 0) return;
  hanoi(n - 1, source, spare, target);
  target.push(...source.splice(-1));
  console.log(a, b, c);
  hanoi(n - 1, spare, target, source);
}

const [a, b, c]: [number[], number[], number[]] = [[3, 2, 1], [], []];
hanoi(a.length, a, c, b);
