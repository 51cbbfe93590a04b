// The input is the count and k, then the values.
import java.util.Arrays;
import java.util.Scanner;

class Main {
  static long[] values;

  static long gapAt(int cut) {
    long gap = 0;
    for (int i = 0; i < values.length; i++)
      gap += i < cut ? values[i] : -values[i];
    return Math.abs(gap);
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int count = in.nextInt(), k = in.nextInt();
    values = new long[count];
    for (int i = 0; i < count; i++)
      values[i] = in.nextLong();
    Arrays.sort(values);

    // Choose the k smallest or the k largest values.
    long best = Math.max(gapAt(k), gapAt(count - k));
    System.out.println(best);
  }
}
