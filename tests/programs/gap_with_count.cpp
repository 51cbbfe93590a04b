#include <iostream>
#include <algorithm>
using namespace std;

int sumOf(int arr[], int n) {
    int sum = 0;
    for (int i = 0; i < n; i++) sum += arr[i];
    return sum;
}

int maxDifference(int arr[], int N, int k) {
    sort(arr, arr + N);
    return sumOf(arr, N) - 2 * sumOf(arr, min(k, N - k));
}

int main() {
    int arr[] = {6, 1, 12, 3}, n = sizeof(arr) / sizeof(arr[0]);
    cout << maxDifference(arr, n, 3) << endl;
}
