const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, terminal: false });
const lines = [];
rl.on("line", (line) => lines.push(line.trim().split(/\s+/).map(BigInt)));
rl.on("close", () => {
  let [[, k], coins] = lines;
  const above = (level) => coins.reduce((sum, c) => (c > level ? sum + c - level : sum), 0n);
  let [low, high] = [0n, 10n ** 9n];
  while (low < high) {
    const middle = (low + high) >> 1n;
    if (above(middle) <= k) high = middle;
    else low = middle + 1n;
  }
  let total = (k - above(low)) * low;
  for (const c of coins) if (c > low) total += ((c + low + 1n) * (c - low)) / 2n;
  process.stdout.write(total + "\n");
});
