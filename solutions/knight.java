// The input is N, K, the row and the column.
import java.util.Arrays;
import java.util.Scanner;

class Main {
  static final int[] DR = {1, 2, 2, 1, -1, -2, -2, -1};
  static final int[] DC = {2, 1, -1, -2, -2, -1, 1, 2};

  static double average(double[][] p, int r, int c) {
    int n = p.length;
    double total = 0;
    for (int j = 0; j < 8; j++) {
      int a = r + DR[j], b = c + DC[j];
      // A move off the board adds 0.
      if (0 <= a && a < n && 0 <= b && b < n)
        total += p[a][b];
    }
    return total / 8;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), k = in.nextInt();
    int row = in.nextInt(), col = in.nextInt();

    // With no moves left, the probability is 1.
    double[][] p = new double[n][n];
    for (double[] line : p) Arrays.fill(line, 1);
    for (int move = 0; move < k; move++) {
      double[][] next = new double[n][n];
      for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
          next[r][c] = average(p, r, c);
      p = next;
    }
    System.out.println(p[row][col]);
  }
}
