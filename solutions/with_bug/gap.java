import java.util.Arrays;

class Solution {
  public int maxDifference(int[] values, int k) {
    Arrays.sort(values);
    int count = values.length;
    int chosen = 0, others = 0;
    for (int i = 0; i < count; i++) {
      if (i < k) chosen += values[i];
      else others += values[i];
    }
    return Math.abs(others - chosen);
  }
}
