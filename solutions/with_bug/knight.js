const DR = [1, 2, 2, 1, -1, -2, -2, -1];
const DC = [2, 1, -1, -2, -2, -1, 1, 2];

function newTable(n, value) {
  const newRow = () => Array(n).fill(value);
  return Array.from({ length: n }, newRow);
}

function knightProbability(n, k, row, column) {
  let p = newTable(n, 1);
  for (let move = 0; move < k; move++) {
    const next = newTable(n, 0);
    for (let r = 0; r < n; r++)
      for (let c = 0; c < n; c++)
        for (let j = 0; j < 8; j++) {
          const a = r + DR[j];
          const b = c + DC[j];
          if (0 < a && a < n && 0 < b && b < n)
            next[r][c] += p[a][b] / 8;
        }
    p = next;
  }
  return p[row][column];
}
