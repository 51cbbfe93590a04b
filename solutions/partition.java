// The input is n, then each mark's row and column.
import java.util.*;

// A cell is stored as the number row * n + column.
// A shape is a sorted array of cells.
class Main {
  static final int[] DR = {-1, 0, 1, 0};
  static final int[] DC = {0, 1, 0, -1};
  static int n;
  static Set<Integer> unmarked;
  static List<Set<int[]>> options = new ArrayList<>();
  static int[][] regions;

  static List<Integer> neighbours(int cell) {
    List<Integer> cells = new ArrayList<>();
    for (int j = 0; j < 4; j++) {
      int r = cell / n + DR[j], c = cell % n + DC[j];
      if (0 <= r && r < n && 0 <= c && c < n)
        cells.add(r * n + c);
    }
    return cells;
  }

  static boolean has(int[] shape, int cell) {
    return Arrays.binarySearch(shape, cell) >= 0;
  }

  static Set<int[]> shapesOf(int mark) {
    Set<int[]> shapes = Set.of(new int[] {mark});
    for (int size = 1; size < n; size++) {
      Set<int[]> grown = new TreeSet<>(Arrays::compare);
      // A shape can grow from any of its cells.
      for (int[] shape : shapes)
        for (int from : shape)
          for (int cell : neighbours(from)) {
            if (!unmarked.contains(cell)) continue;
            if (has(shape, cell)) continue;
            int[] larger =
                Arrays.copyOf(shape, size + 1);
            larger[size] = cell;
            Arrays.sort(larger);
            grown.add(larger);
          }
      shapes = grown;
    }
    return shapes;
  }

  static boolean fits(int[] shape, Set<Integer> free) {
    for (int cell : shape)
      if (!free.contains(cell)) return false;
    return true;
  }

  static boolean cover(Set<Integer> free) {
    if (free.isEmpty()) return true;
    int first = Collections.min(free);
    for (int i = 0; i < n; i++)
      for (int[] shape : options.get(i)) {
        if (!has(shape, first)) continue;
        if (!fits(shape, free)) continue;
        regions[i] = shape;
        Set<Integer> rest = new HashSet<>(free);
        for (int cell : shape) rest.remove(cell);
        if (cover(rest)) return true;
      }
    // No shape fits, so the search backtracks.
    return false;
  }

  static String textOf(int[] region) {
    List<String> cells = new ArrayList<>();
    for (int cell : region)
      cells.add("(" + cell / n + "," + cell % n + ")");
    return cells.toString();
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    int[] marks = new int[n];
    for (int i = 0; i < n; i++) {
      int row = in.nextInt(), col = in.nextInt();
      marks[i] = row * n + col;
    }
    Set<Integer> grid = new HashSet<>();
    for (int cell = 0; cell < n * n; cell++)
      grid.add(cell);
    unmarked = new HashSet<>(grid);
    for (int mark : marks) unmarked.remove(mark);
    for (int mark : marks) options.add(shapesOf(mark));

    regions = new int[n][];
    List<String> answer = new ArrayList<>();
    if (cover(grid))
      for (int[] region : regions)
        answer.add(textOf(region));
    System.out.println(answer);
  }
}
