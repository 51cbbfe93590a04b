const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });
rl.question("First locker: ", (first) => {
  rl.question("Second locker: ", (second) => {
    const [a, b] = [Number(first), Number(second)];
    console.log(`You can take ${a === b ? a + b : 2 * Math.max(a, b) - 1} coins.`);
    rl.close();
  });
});
