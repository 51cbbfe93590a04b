var maxProfit = function (inventory, orders) {
  const above = (level) => inventory.reduce((sum, coins) => sum + Math.max(coins - level, 0), 0);
  let low = 0, high = Math.max(...inventory);
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (above(middle) <= orders) high = middle; else low = middle + 1;
  }
  console.debug("level", low);
  let total = BigInt(orders - above(low)) * BigInt(low);
  for (const coins of inventory) if (coins > low) total += BigInt(coins + low + 1) * BigInt(coins - low) / 2n;
  return Number(total % 1000000007n);
};
