const input = require("fs").readFileSync("/dev/stdin", "utf8").split("\n");
let line = 0;
for (let t = +input[line++]; t > 0; t--) {
  const [n, k] = input[line++].split(" ").map(Number);
  const weights = input[line++].split(" ").map(Number).sort();
  const light = Math.min(k, n - k);
  console.log(weights.reduce((sum, w, i) => sum + (i < light ? -w : w), 0));
}
