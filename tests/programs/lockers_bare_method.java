public int maxProfit(List<Integer> inventory, int orders) {
    long low = 0, high = Collections.max(inventory);
    while (low < high) {
        long level = (low + high) / 2;
        if (inventory.stream().mapToLong(v -> Math.max(0, v - level)).sum() <= orders) high = level;
        else low = level + 1;
    }
    long total = 0, left = orders;
    for (int v : inventory) {
        if (v <= low) continue;
        total += (v + low + 1) % 1_000_000_007 * (v - low) % 1_000_000_007 / 2;
        left -= v - low;
    }
    return (int) ((total + left * low) % 1_000_000_007);
}
