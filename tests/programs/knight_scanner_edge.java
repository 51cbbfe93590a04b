import java.util.Scanner;

public class Main {
    static int[] dx = {1, 2, 2, 1, -1, -2, -2, -1}, dy = {2, 1, -1, -2, -2, -1, 1, 2};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), k = sc.nextInt(), r = sc.nextInt(), c = sc.nextInt();
        double[][] now = new double[n][n];
        now[r][c] = 1;
        double total = 1;
        for (int move = 0; move < k; move++) {
            double[][] next = new double[n][n];
            total = 0;
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++)
                    for (int d = 0; d < 8; d++) {
                        int x = i + dx[d], y = j + dy[d];
                        if (x > 0 && y > 0 && x < n && y < n) {
                            next[x][y] += now[i][j] / 8;
                            total += now[i][j] / 8;
                        }
                    }
            now = next;
        }
        System.out.printf("%.10f%n", total);
        System.out.close();
        sc.close();
    }
}
