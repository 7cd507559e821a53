package jnt.scimark2;

public class SparseCompRow {
    // Row r has the entries from row[r] up to row[r + 1], and col gives their columns.
    /*@ requires y != null && val != null && row != null && col != null && x != null;
      @ requires y.length >= row.length - 1 && val.length >= col.length;
      @ requires (\forall int r; 0 <= r && r < row.length; 0 <= row[r] && row[r] <= col.length);
      @ requires (\forall int i; 0 <= i && i < col.length; 0 <= col[i] && col[i] < x.length);
      @*/
    public static void matmult(double[] y, double[] val, int[] row, int[] col, double[] x,
                               int NUM_ITERATIONS);
}
