package kernels;

/** Successive over-relaxation of Laplace's equation on a grid. */
final class Sor {
    /*@ requires grid != null && columns >= 0;
      @ requires (\forall int r; 0 <= r && r < grid.length;
      @                          grid[r] != null && grid[r].length == columns);
      @ guarantees nothrow;
      @*/
    static void relax(double[][] grid, int columns, double omega, int sweeps) {
        //@ decreases sweeps - sweep;
        for (int sweep = 0; sweep < sweeps; sweep++) {
            //@ decreases grid.length - r;
            for (int r = 1; r < grid.length - 1; r++) {
                relaxRow(grid[r - 1], grid[r], grid[r + 1], omega);
            }
        }
    }

    // The ends of the row are the boundary, and stay as they are.
    /*@ requires above != null && row != null && below != null;
      @ requires above.length == row.length && below.length == row.length;
      @ assignable row[1 .. row.length - 2];
      @ guarantees nothrow;
      @*/
    private static void relaxRow(double[] above, double[] row, double[] below, double omega) {
        /*@ assignable row[1 .. row.length - 2];
          @ decreases row.length - c;
          @*/
        for (int c = 1; c < row.length - 1; c++) {
            double mean = (above[c] + below[c] + row[c - 1] + row[c + 1]) / 4;
            row[c] += omega * (mean - row[c]);
        }
    }
}
