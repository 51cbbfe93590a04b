// The input is the count and k, then the coins.
const input = require("fs").readFileSync(0, "utf8");
const words = input.trim().split(/\s+/);
// A BigInt stays exact when the total is large.
const [k, ...coins] = words.slice(1).map(BigInt);

// Count the coins that are above the level.
function needed(level) {
  let sum = 0n;
  for (const c of coins)
    if (c > level) sum += c - level;
  return sum;
}

// Binary search finds the lowest level
// that k withdrawals can reach.
let low = 0n;
let high = 0n;
for (const c of coins) if (c > high) high = c;
while (low < high) {
  const middle = (low + high) / 2n;
  if (needed(middle) <= k) high = middle;
  else low = middle + 1n;
}
const level = low;

// Each remaining withdrawal pays the level.
let total = (k - needed(level)) * level;
for (const c of coins)
  if (c > level)
    // Add c + (c - 1) + ... + (level + 1).
    total += ((c + level + 1n) * (c - level)) / 2n;
console.log(String(total));
