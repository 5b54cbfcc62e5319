/** The record of progress, and the file that carries it. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { blank, count, merge, type Progress, read, written } from "../../web/progress/record";
import first from "./progress-1.json";

const carried = () => read(JSON.stringify(first)) as Progress;
const attempt = (outcome: string, level = 1, seed = 1) => ({ subject: "hanoi", kind: "legal", level, seed, outcome });

test("a file of version 1 opens whole", () => {
  assert.deepEqual(JSON.parse(written(carried())), first);
});

test("a damaged, foreign or newer file is refused", () => {
  const damaged = [{ skills: null }, { skills: { a: { passed: 9 } } }, { judged: 3 }, { place: null }, { format: "" }];
  for (const text of ["", "[]", "null", ...damaged.map((part) => JSON.stringify({ ...first, ...part }))])
    assert.equal(read(text), "foreign");
  assert.equal(read(JSON.stringify({ ...first, version: 2 })), "newer");
});

test("a question counts once, so its revealed solution never passes a level", () => {
  const progress = blank();
  count(progress, attempt("missed"));
  count(progress, attempt("solved"));
  assert.deepEqual(progress.skills.get("hanoi.legal"), { passed: 0, missed: true, turn: 1 });
  count(progress, attempt("helped", 1, 2));
  count(progress, attempt("solved", 1, 3));
  assert.deepEqual(progress.skills.get("hanoi.legal"), { passed: 1, missed: false, turn: 3 });
});

test("merging keeps the further record of each skill", () => {
  const progress = blank();
  progress.skills.set("hanoi.follow", { passed: 2, missed: false, turn: 1 });
  progress.skills.set("hanoi.legal", { passed: 1, missed: false, turn: 9 });
  merge(progress, carried());
  assert.deepEqual(
    [...progress.skills.values()].map(({ passed }) => passed),
    [2, 3, 2],
  );
});
