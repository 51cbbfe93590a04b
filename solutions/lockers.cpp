// The input is the count and k, then the coins.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
using Big = long long;

vector<Big> coins;

// Count the coins that are above the level.
Big needed(Big level) {
  Big sum = 0;
  for (Big c : coins)
    if (c > level) sum += c - level;
  return sum;
}

int main() {
  Big count, k;
  cin >> count >> k;
  coins.resize(count);
  for (Big& c : coins) cin >> c;

  // Binary search finds the lowest level
  // that k withdrawals can reach.
  Big low = 0;
  Big high = *max_element(coins.begin(), coins.end());
  while (low < high) {
    Big middle = (low + high) / 2;
    if (needed(middle) <= k) high = middle;
    else low = middle + 1;
  }
  Big level = low;

  // Each remaining withdrawal pays the level.
  Big total = (k - needed(level)) * level;
  for (Big c : coins)
    if (c > level)
      // Add c + (c - 1) + ... + (level + 1).
      total += (c + level + 1) * (c - level) / 2;
  cout << total << "\n";
}
