// The input is N, K, the row and the column.
const input = require("fs").readFileSync(0, "utf8");
const words = input.trim().split(/\s+/);
const [n, k, row, col] = words.map(Number);

const DR = [1, 2, 2, 1, -1, -2, -2, -1];
const DC = [2, 1, -1, -2, -2, -1, 1, 2];

// Memoisation saves each answer for later calls.
const memo = new Map();

function probability(moves, r, c) {
  if (r < 0 || r >= n || c < 0 || c >= n) return 0;
  if (moves === 0) return 1;
  const key = `${moves},${r},${c}`;
  if (!memo.has(key)) {
    let total = 0;
    for (let j = 0; j < 8; j++) {
      const a = r + DR[j];
      const b = c + DC[j];
      total += probability(moves - 1, a, b);
    }
    memo.set(key, total / 8);
  }
  return memo.get(key);
}

console.log(probability(k, row, col));
