#include <algorithm>
#include <vector>
using namespace std;
using Big = long long;

const Big MODULUS = 1000000007;

Big needed(const vector<int>& coins, Big level) {
  Big sum = 0;
  for (Big c : coins)
    if (c > level) sum += c - level;
  return sum;
}

class Solution {
public:
  int maxProfit(vector<int>& inventory, int orders) {
    Big low = 0, high = 0;
    for (Big c : inventory) high = max(high, c);
    while (low < high) {
      Big middle = (low + high) / 2;
      if (needed(inventory, middle) <= orders)
        high = middle;
      else low = middle + 1;
    }
    Big level = low;

    Big total = 0;
    for (Big c : inventory)
      if (c > level)
        total += (c + level + 1) * (c - level) / 2;
    return total % MODULUS;
  }
};
