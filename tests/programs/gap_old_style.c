#include <stdio.h>
#include <stdlib.h>
long ascending(const void *a, const void *b) { return *(long *)a - *(long *)b; }
void main()
{
	long w[100], gap = 0;
	int t, n, k, i;
	scanf("%d", &t);
	while (t--) {
		scanf("%d %d", &n, &k);
		for (i = 0; i < n; i++) scanf("%ld", w + i);
		qsort(w, n, sizeof(long), (int (*)(const void *, const void *))ascending);
		for (i = gap = 0; i < n; i++) gap += i < k && i < n - k ? -w[i] : w[i];
		printf("%ld\n", gap);
	}
	exit(0);
}
