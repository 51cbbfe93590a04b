#define MOD 1000000007L

static int descending(const void *a, const void *b) { return *(const int *)b - *(const int *)a; }

static long series(long top, long count) { return (2 * top - count + 1) * count / 2 % MOD; }

int maxProfit(int* inventory, int inventorySize, int orders) {
    qsort(inventory, inventorySize, sizeof(int), descending);
    long total = 0;
    for (int i = 1; orders; i++) {
        long top = inventory[i - 1], next = i < inventorySize ? inventory[i] : 0;
        long rounds = orders / i < top - next ? orders / i : top - next;
        total = (total + series(top, rounds) * i) % MOD;
        orders -= rounds * i;
        if (top - rounds > next) return (total + orders * (top - rounds)) % MOD;
    }
    return total;
}
