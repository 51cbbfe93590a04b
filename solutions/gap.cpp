// The input is the count and k, then the values.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

vector<long long> values;

long long gap_at(size_t cut) {
  long long gap = 0;
  for (size_t i = 0; i < values.size(); i++)
    gap += i < cut ? values[i] : -values[i];
  return llabs(gap);
}

int main() {
  size_t count, k;
  cin >> count >> k;
  values.resize(count);
  for (long long& value : values) cin >> value;
  sort(values.begin(), values.end());

  // Choose the k smallest or the k largest values.
  cout << max(gap_at(k), gap_at(count - k)) << "\n";
}
