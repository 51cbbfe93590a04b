// The input is N, K, the row and the column.
const input = require("fs").readFileSync(0, "utf8");
const words = input.trim().split(/\s+/);
const [n, k, row, col] = words.map(Number);

const DR = [1, 2, 2, 1, -1, -2, -2, -1];
const DC = [2, 1, -1, -2, -2, -1, 1, 2];

function average(p, r, c) {
  let total = 0;
  for (let j = 0; j < 8; j++) {
    const a = r + DR[j];
    const b = c + DC[j];
    // A move off the board adds 0.
    if (0 <= a && a < n && 0 <= b && b < n)
      total += p[a][b];
  }
  return total / 8;
}

function newTable(value) {
  const newRow = () => Array(n).fill(value);
  return Array.from({ length: n }, newRow);
}

// With no moves left, the probability is 1.
let p = newTable(1);
for (let move = 0; move < k; move++) {
  const next = newTable(0);
  for (let r = 0; r < n; r++)
    for (let c = 0; c < n; c++)
      next[r][c] = average(p, r, c);
  p = next;
}
console.log(p[row][col]);
