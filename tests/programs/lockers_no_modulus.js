export default class Solution {
  maxProfit(inventory, orders) {
    const coins = inventory.map(BigInt).sort((a, b) => Number(b - a));
    coins.push(0n);
    let [total, left] = [0n, BigInt(orders)];
    for (let width = 1n; left; width++) {
      const [top, below] = [coins[width - 1n], coins[width]];
      const rounds = left / width < top - below ? left / width : top - below;
      total += (((2n * top - rounds + 1n) * rounds) / 2n) * width;
      left -= rounds * width;
      if (top - rounds > below) return total + left * (top - rounds);
    }
    return total;
  }
}
