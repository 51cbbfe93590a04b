const DR = [-1, 0, 1, 0];
const DC = [0, 1, 0, -1];

// A cell is stored as the number row * n + column.
function partition(marks) {
  const n = marks.length;
  const marked = marks.map(([r, c]) => r * n + c);
  const options = marked.map(shapesOf);
  const regions = [];
  const used = new Set();

  function pairOf(cell) {
    return [Math.floor(cell / n), cell % n];
  }

  function shapesOf(mark) {
    let shapes = [[mark]];
    for (let size = 1; size < n; size++) {
      const grown = new Map();
      for (const shape of shapes)
        for (const [r, c] of shape.map(pairOf))
          for (let j = 0; j < 4; j++) {
            const a = r + DR[j];
            const b = c + DC[j];
            if (a < 0 || a >= n || b < 0 || b >= n)
              continue;
            const cell = a * n + b;
            if (marked.includes(cell)) continue;
            if (shape.includes(cell)) continue;
            const larger = [...shape, cell];
            larger.sort((x, y) => x - y);
            grown.set(larger.join(), larger);
          }
      shapes = [...grown.values()];
    }
    return shapes;
  }

  function place(i) {
    if (i === n) return true;
    for (const shape of options[i]) {
      if (shape.some((cell) => used.has(cell)))
        continue;
      regions.push(shape.map(pairOf));
      for (const cell of shape) used.add(cell);
      if (place(i + 1)) return true;
      regions.pop();
    }
    return false;
  }

  return place(0) ? regions : [];
}
