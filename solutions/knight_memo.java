// The input is N, K, the row and the column.
import java.util.Scanner;

class Main {
  static final int[] DR = {1, 2, 2, 1, -1, -2, -2, -1};
  static final int[] DC = {2, 1, -1, -2, -2, -1, 1, 2};
  static int n;

  // Memoisation saves each answer for later calls.
  static Double[][][] memo;

  static double probability(int moves, int r, int c) {
    if (r < 0 || r >= n || c < 0 || c >= n) return 0;
    if (moves == 0) return 1;
    if (memo[moves][r][c] == null) {
      double total = 0;
      for (int j = 0; j < 8; j++) {
        int a = r + DR[j], b = c + DC[j];
        total += probability(moves - 1, a, b);
      }
      memo[moves][r][c] = total / 8;
    }
    return memo[moves][r][c];
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    int k = in.nextInt();
    int row = in.nextInt(), col = in.nextInt();
    memo = new Double[k + 1][n][n];
    System.out.println(probability(k, row, col));
  }
}
