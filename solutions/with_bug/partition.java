import java.util.*;

// A cell is stored as the number row * n + column.
class Solution {
  static final int[] DR = {-1, 0, 1, 0};
  static final int[] DC = {0, 1, 0, -1};
  int n;
  Set<Integer> marked = new HashSet<>();
  Set<Integer> used = new HashSet<>();
  List<Set<Set<Integer>>> options = new ArrayList<>();
  List<List<int[]>> regions = new ArrayList<>();

  Set<Set<Integer>> shapesOf(int mark) {
    Set<Set<Integer>> shapes = Set.of(Set.of(mark));
    for (int size = 1; size < n; size++) {
      Set<Set<Integer>> grown = new LinkedHashSet<>();
      for (Set<Integer> shape : shapes)
        for (int from : shape)
          for (int j = 0; j < 4; j++) {
            int r = from / n + DR[j];
            int c = from % n + DC[j];
            if (r < 0 || r >= n || c < 0 || c >= n)
              continue;
            int cell = r * n + c;
            if (marked.contains(cell)) continue;
            if (shape.contains(cell)) continue;
            Set<Integer> larger = new TreeSet<>(shape);
            larger.add(cell);
            grown.add(larger);
          }
      shapes = grown;
    }
    return shapes;
  }

  List<int[]> pairsOf(Set<Integer> shape) {
    List<int[]> pairs = new ArrayList<>();
    for (int cell : shape)
      pairs.add(new int[] {cell / n, cell % n});
    return pairs;
  }

  boolean place(int i) {
    if (i == n) return true;
    for (Set<Integer> shape : options.get(i)) {
      if (!Collections.disjoint(used, shape)) continue;
      regions.add(pairsOf(shape));
      used.addAll(shape);
      if (place(i + 1)) return true;
      regions.remove(i);
    }
    return false;
  }

  public List<List<int[]>> partition(int[][] marks) {
    n = marks.length;
    for (int[] mark : marks)
      marked.add(mark[0] * n + mark[1]);
    for (int[] mark : marks)
      options.add(shapesOf(mark[0] * n + mark[1]));
    return place(0) ? regions : List.of();
  }
}
