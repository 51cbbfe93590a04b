class Solution {
    public double knightProbability(int n, int k, int row, int column) {
        double[][] table = new double[n][n];
        return table[row][column;
    }
}
