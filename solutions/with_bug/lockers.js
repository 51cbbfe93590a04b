const MODULUS = 1000000007n;

function needed(coins, level) {
  let sum = 0n;
  for (const c of coins)
    if (c > level) sum += c - level;
  return sum;
}

function maxProfit(inventory, orders) {
  const coins = inventory.map(BigInt);
  const k = BigInt(orders);
  let low = 0n;
  let high = 0n;
  for (const c of coins) if (c > high) high = c;
  while (low < high) {
    const middle = (low + high) / 2n;
    if (needed(coins, middle) <= k) high = middle;
    else low = middle + 1n;
  }
  const level = low;

  let total = 0n;
  for (const c of coins)
    if (c > level)
      total += ((c + level + 1n) * (c - level)) / 2n;
  return Number(total % MODULUS);
}
