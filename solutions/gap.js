// The input is the count and k, then the values.
const input = require("fs").readFileSync(0, "utf8");
const words = input.trim().split(/\s+/);
const [count, k, ...values] = words.map(Number);
values.sort((a, b) => a - b);

function gapAt(cut) {
  let gap = 0;
  for (let i = 0; i < count; i++)
    gap += i < cut ? values[i] : -values[i];
  return Math.abs(gap);
}

// Choose the k smallest or the k largest values.
console.log(Math.max(gapAt(k), gapAt(count - k)));
