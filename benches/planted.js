// Partition puzzles that are built around a solution. A seed gives the same puzzle in every run.

/** Whole numbers below a bound, by Lehmer's generator. */
function randomNumbers(seed) {
  let state = 1000 + seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/** Cells are numbered in reading order. */
class Grid {
  constructor(rows, cols, seed) {
    this.rows = rows;
    this.cols = cols;
    this.below = randomNumbers(seed);
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  pair(cell) {
    return [Math.floor(cell / this.cols), cell % this.cols];
  }

  beside(cell) {
    const [row, col] = this.pair(cell);
    const inLine = [col > 0 && cell - 1, col < this.cols - 1 && cell + 1];
    const inColumn = [row > 0 && cell - this.cols, row < this.rows - 1 && cell + this.cols];
    return [...inLine, ...inColumn].filter((next) => next !== false);
  }

  /** A path through every cell, to and fro along the rows. */
  path() {
    const row = (number) => Array.from({ length: this.cols }, (_, col) => number * this.cols + col);
    return Array.from({ length: this.rows }, (_, number) => (number % 2 ? row(number).reverse() : row(number))).flat();
  }

  /** Up to `size` connected cells of a set, grown at random from `first`. */
  grow(cells, first, size) {
    const grown = new Set();
    const frontier = [first];
    while (grown.size < size && frontier.length) {
      const [cell] = frontier.splice(this.below(frontier.length), 1);
      if (!cells.has(cell) || grown.has(cell)) continue;
      grown.add(cell);
      frontier.push(...this.beside(cell));
    }
    return grown;
  }
}

const cut = (path, size) => Array.from({ length: path.length / size }, (_, i) => path.slice(i * size, (i + 1) * size));

function ownersOf(regions) {
  const owners = [];
  regions.forEach((cells, region) => cells.forEach((cell) => (owners[cell] = region)));
  return owners;
}

/** Thin regions, cut from a path that backbite moves have scrambled. */
function snakes(grid, size) {
  let path = grid.path();
  for (let move = 0; move < 20 * path.length; move++) {
    path.reverse();
    const place = path.indexOf(grid.pick(grid.beside(path[0])));
    path = [...path.slice(0, place).reverse(), ...path.slice(place)];
  }
  return cut(path, size);
}

/** Round regions: again and again, two neighbours are merged and cut anew. */
function blobs(grid, size) {
  const regions = cut(grid.path(), size);
  const owners = ownersOf(regions);
  for (let move = 0; move < 200 * regions.length; move++) {
    const cell = grid.below(owners.length);
    const pair = [owners[cell], owners[grid.pick(grid.beside(cell))]];
    if (pair[0] === pair[1]) continue;
    const both = pair.flatMap((region) => regions[region]);
    const first = grid.grow(new Set(both), grid.pick(both), size);
    const second = both.filter((other) => !first.has(other));
    if (grid.grow(new Set(second), second[0], size).size < size) continue;
    regions[pair[0]] = [...first];
    regions[pair[1]] = second;
    for (const region of pair) regions[region].forEach((member) => (owners[member] = region));
  }
  return regions;
}

/** A request's fields. `walls` is the percentage of the borders between regions that have one. */
export function planted({ shape, rows, cols, size, walls = 0, seed = 0 }) {
  const grid = new Grid(rows, cols, seed);
  const regions = { snakes, blobs }[shape](grid, size);
  const owners = ownersOf(regions);
  const sides = owners.flatMap((_, cell) => grid.beside(cell).map((next) => [cell, next]));
  const borders = sides.filter(([cell, next]) => cell < next && owners[cell] !== owners[next]);
  return {
    rows,
    cols,
    marks: regions.map((cells) => grid.pair(shape === "snakes" ? cells[0] : grid.pick(cells))),
    walls: borders.filter(() => grid.below(100) < walls).map((side) => side.map((cell) => grid.pair(cell))),
  };
}
