#include <algorithm>
#include <cstdlib>
#include <vector>
using namespace std;

class Solution {
public:
  int maxDifference(vector<int>& values, int k) {
    sort(values.begin(), values.end());
    int count = values.size();
    int chosen = 0, others = 0;
    for (int i = 0; i < count; i++) {
      if (i < k) chosen += values[i];
      else others += values[i];
    }
    return abs(others - chosen);
  }
};
