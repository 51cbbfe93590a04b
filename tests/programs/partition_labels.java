class Partition {
    int n;
    int[][] owner;

    int[][] solve(int[][] marks) {
        n = marks.length;
        owner = new int[n][n];
        for (int i = 0; i < n; i++) owner[marks[i][0]][marks[i][1]] = i + 1;
        return grow(1, 1, new HashSet<>()) ? owner : null;
    }

    private boolean grow(int region, int size, Set<String> seen) {
        if (size == n) return region == n || grow(region + 1, 1, seen);
        if (!seen.add(Arrays.deepToString(owner))) return false;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                if (owner[r][c] != 0 || !touches(r, c, region)) continue;
                owner[r][c] = region;
                if (grow(region, size + 1, seen)) return true;
                owner[r][c] = 0;
            }
        return false;
    }

    private boolean touches(int r, int c, int region) {
        return r > 0 && owner[r - 1][c] == region || r + 1 < n && owner[r + 1][c] == region
                || c > 0 && owner[r][c - 1] == region || c + 1 < n && owner[r][c + 1] == region;
    }
}
