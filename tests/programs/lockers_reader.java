import java.io.*;
import java.util.*;

public class Lockers implements Runnable {
    public static void main(String[] args) {
        new Thread(null, new Lockers(), "solver", 1 << 26).start();
    }

    @Override
    public void run() {
        try (BufferedReader in = new BufferedReader(new InputStreamReader(System.in))) {
            int count = Integer.parseInt(in.readLine().trim());
            long k = Long.parseLong(in.readLine().trim());
            long[] coins = Arrays.stream(in.readLine().split(" ")).mapToLong(Long::parseLong).sorted().toArray();
            long total = 0;
            for (int i = count - 1; k > 0; i--) {
                long width = count - i, below = i > 0 ? coins[i - 1] : 0;
                long rounds = Math.min(coins[i] - below, k / width);
                total += (2 * coins[i] - rounds + 1) * rounds / 2 * width;
                k -= rounds * width;
                if (coins[i] - rounds > below) {
                    total += k * (coins[i] - rounds);
                    k = 0;
                }
            }
            System.out.println("Maximum coins = " + total);
            System.exit(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
