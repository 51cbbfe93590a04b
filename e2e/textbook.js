// The knight's recurrence as a student would write it, to hold the page's pictures to.

const JUMPS = [
  [-2, 1],
  [-1, 2],
  [1, 2],
  [2, 1],
  [2, -1],
  [1, -2],
  [-1, -2],
  [-2, -1],
];

/** The heatmap of a link's fields, as rows of chances. */
export function heatmap({ n, k, r, c, view = "position" }) {
  const table = (value) =>
    Array.from({ length: n }, (_, row) => Array.from({ length: n }, (_, col) => value(row, col)));
  let layer = table((row, col) => Number(view === "survival" || (row === r && col === c)));
  for (let move = 0; move < k; move++) {
    const earlier = layer;
    layer = table(
      (row, col) => JUMPS.reduce((sum, [down, right]) => sum + (earlier[row + down]?.[col + right] ?? 0), 0) / 8,
    );
  }
  return layer;
}

export const knightLink = (fields) => `#/knight?${new URLSearchParams(fields)}`;
