// The input is the count and k, then the coins.
import java.util.Scanner;

class Main {
  static long[] coins;

  // Count the coins that are above the level.
  static long needed(long level) {
    long sum = 0;
    for (long c : coins)
      if (c > level) sum += c - level;
    return sum;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int count = in.nextInt();
    long k = in.nextLong();
    coins = new long[count];
    for (int i = 0; i < count; i++)
      coins[i] = in.nextLong();

    // Binary search finds the lowest level
    // that k withdrawals can reach.
    long low = 0, high = 0;
    for (long c : coins) high = Math.max(high, c);
    while (low < high) {
      long middle = (low + high) / 2;
      if (needed(middle) <= k) high = middle;
      else low = middle + 1;
    }
    long level = low;

    // Each remaining withdrawal pays the level.
    long total = (k - needed(level)) * level;
    for (long c : coins)
      if (c > level)
        // Add c + (c - 1) + ... + (level + 1).
        total += (c + level + 1) * (c - level) / 2;
    System.out.println(total);
  }
}
