// The input is n, then each mark's row and column.
const input = require("fs").readFileSync(0, "utf8");
const words = input.trim().split(/\s+/);
const [n, ...numbers] = words.map(Number);

const DR = [-1, 0, 1, 0];
const DC = [0, 1, 0, -1];

// A cell is stored as the number row * n + column.
// A shape is a sorted array of cells.
const rowOf = (cell) => Math.floor(cell / n);
const colOf = (cell) => cell % n;

const marks = [];
for (let i = 0; i < 2 * n; i += 2)
  marks.push(numbers[i] * n + numbers[i + 1]);
const grid = new Set(Array(n * n).keys());
const unmarked = new Set(grid);
for (const mark of marks) unmarked.delete(mark);

function neighbours(cell) {
  const cells = [];
  for (let j = 0; j < 4; j++) {
    const r = rowOf(cell) + DR[j];
    const c = colOf(cell) + DC[j];
    if (0 <= r && r < n && 0 <= c && c < n)
      cells.push(r * n + c);
  }
  return cells;
}

function compareShapes(a, b) {
  for (let i = 0; i < n; i++)
    if (a[i] !== b[i]) return a[i] - b[i];
  return 0;
}

function shapesOf(mark) {
  let shapes = [[mark]];
  for (let size = 1; size < n; size++) {
    // The map keeps only one copy of each shape.
    const grown = new Map();
    // A shape can grow from any of its cells.
    for (const shape of shapes)
      for (const cell of shape.flatMap(neighbours)) {
        if (!unmarked.has(cell)) continue;
        if (shape.includes(cell)) continue;
        const larger = [...shape, cell];
        larger.sort((a, b) => a - b);
        grown.set(larger.join(), larger);
      }
    shapes = [...grown.values()];
  }
  return shapes.sort(compareShapes);
}

const options = marks.map(shapesOf);
const regions = Array(n);

function cover(free) {
  if (free.size === 0) return true;
  const first = Math.min(...free);
  const isFree = (cell) => free.has(cell);
  for (let i = 0; i < n; i++)
    for (const shape of options[i]) {
      if (!shape.includes(first)) continue;
      if (!shape.every(isFree)) continue;
      regions[i] = shape;
      const rest = new Set(free);
      for (const cell of shape) rest.delete(cell);
      if (cover(rest)) return true;
    }
  // No shape fits, so the search backtracks.
  return false;
}

const pairOf = (cell) => [rowOf(cell), colOf(cell)];
const answer = [];
if (cover(grid))
  for (const region of regions)
    answer.push(region.map(pairOf));
console.log(JSON.stringify(answer));
