package com.example.dp.medium;

import java.util.HashMap;

/** Keeps its table in a static field, and its example fills that table for another board. */
public class KnightOnBoard {
    private static final HashMap<Pair<Integer, Integer>, Double> MEMO = new HashMap<>();

    static double findProb(int N, int start_x, int start_y, int steps) {
        if (start_x < 0 || start_y < 0 || start_x >= N || start_y >= N) return 0;
        if (steps == 0) return 1;
        var key = new Pair<>(start_x * N + start_y, steps);
        if (MEMO.containsKey(key)) return MEMO.get(key);
        double sum = 0;
        for (int[] d : new int[][] {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}})
            sum += findProb(N, start_x + d[0], start_y + d[1], steps - 1);
        MEMO.put(key, sum / 8);
        return sum / 8;
    }

    public static void main(String[] args) {
        System.out.println(findProb(8, 0, 0, 3));
    }
}
