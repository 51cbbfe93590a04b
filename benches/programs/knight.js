export function knightProbability(n, k, row, column) {
  const empty = () => Array.from({ length: n }, () => Array(n).fill(0));
  const table = Array.from({ length: k + 1 }, empty);
  table[0][row][column] = 1;
  for (let move = 0; move < k; move++)
    for (let r = 0; r < n; r++)
      for (let c = 0; c < n; c++)
        for (let down = -2; down <= 2; down++)
          for (let right = -2; right <= 2; right++) {
            if (down * down + right * right !== 5 || r + down >= n || c + right >= n) continue;
            if (r + down >= 0 && c + right >= 0) table[move + 1][r + down][c + right] += table[move][r][c] / 8;
          }
  let sum = 0;
  for (let r = 0; r < n; r++) for (let c = 0; c < n; c++) sum += table[k][r][c];
  return sum;
}
