#include <stdio.h>

int main(void)
{
	int a, b;
	printf("Enter 2 numbers: ");
	scanf("%d%d", &a, &b);
	if (a > b) printf("%d\n", a + a - 1);
	else printf("%d\n", b + b - 1);
	return 0;
}
