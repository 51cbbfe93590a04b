#include <stdio.h>
#include <stdlib.h>

int compare(const void *a, const void *b) { return *(long long *)a > *(long long *)b ? 1 : -1; }

void show(long long *w, int n, int k) {
    long long kid = 0, dad = 0;
    qsort(w, n, sizeof *w, compare);
    for (int i = 0; i < n; i++) *(i < k ? &kid : &dad) += w[i];
    printf("The difference is %lld\n", llabs(dad - kid));
}

int main() {
    long long w[] = {1, 5, 9};
    show(w, 3, 1);
}
