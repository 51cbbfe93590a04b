class Solution {
  static final long MODULUS = 1_000_000_007;

  long needed(int[] coins, long level) {
    long sum = 0;
    for (long c : coins)
      if (c > level) sum += c - level;
    return sum;
  }

  public int maxProfit(int[] inventory, int orders) {
    long low = 0, high = 0;
    for (long c : inventory) high = Math.max(high, c);
    while (low < high) {
      long middle = (low + high) / 2;
      if (needed(inventory, middle) <= orders)
        high = middle;
      else low = middle + 1;
    }
    long level = low;

    long total = 0;
    for (long c : inventory)
      if (c > level)
        total += (c + level + 1) * (c - level) / 2;
    return (int) (total % MODULUS);
  }
}
