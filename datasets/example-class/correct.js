// AC. A cell is body while it was entered less than `length` seconds ago.
const words = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
const next = () => words.shift();
const size = Number(next());
const apples = new Set(Array.from({ length: Number(next()) }, () => `${next()} ${next()}`));
const turns = new Map(Array.from({ length: Number(next()) }, () => [Number(next()), next()]));

const entered = new Map();
let [row, column, down, right, length, second] = [1, 1, 0, 1, 1, 1];
for (; ; second++) {
  entered.set(`${row} ${column}`, second);
  row += down;
  column += right;
  const cell = `${row} ${column}`;
  if (Math.min(row, column) < 1 || Math.max(row, column) > size) break;
  if (entered.has(cell) && second - entered.get(cell) < length) break;
  if (apples.delete(cell)) length++;
  if (turns.has(second)) [down, right] = turns.get(second) === "D" ? [right, -down] : [-right, down];
}
console.log(second);
