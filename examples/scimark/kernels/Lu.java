package kernels;

/** LU decomposition in place, with partial pivoting. */
final class Lu {
    static final class SingularException extends Exception {
        final int column;

        //@ ensures this.column == column;
        //@ assignable \nothing;
        //@ guarantees nothrow;
        SingularException(int column) {
            this.column = column;
        }
    }

    /*@ requires a != null && pivots != null && pivots.length == a.length;
      @ requires (\forall int r; 0 <= r && r < a.length; a[r] != null && a[r].length == a.length);
      @ ensures (\forall int c; 0 <= c && c < a.length; c <= pivots[c] && pivots[c] < a.length);
      @ signals (SingularException e) 0 <= e.column && e.column < a.length;
      @*/
    static void factor(double[][] a, int[] pivots) throws SingularException {
        /*@ loop_invariant (\forall int r; 0 <= r && r < a.length;
          @                                a[r] != null && a[r].length == a.length);
          @ loop_invariant (\forall int c; 0 <= c && c < k; c <= pivots[c] && pivots[c] < a.length);
          @ decreases a.length - k;
          @*/
        for (int k = 0; k < a.length; k++) {
            int best = largestInColumn(a, k);
            double[] pivotRow = a[best];
            if (pivotRow[k] == 0) {
                throw new SingularException(k);
            }
            pivots[k] = best;
            a[best] = a[k];
            a[k] = pivotRow;
            for (int r = k + 1; r < a.length; r++) {
                eliminate(a[r], pivotRow, k);
            }
        }
    }

    // The comparison is negated so that the contract also holds of a matrix with NaN in it.
    /*@ requires a != null && 0 <= k && k < a.length;
      @ requires (\forall int r; 0 <= r && r < a.length; a[r] != null && a[r].length == a.length);
      @ assignable \nothing;
      @ ensures k <= \result && \result < a.length;
      @ ensures (\forall int r; k <= r && r < a.length;
      @                         !(Math.abs(a[r][k]) > Math.abs(a[\result][k])));
      @ guarantees nothrow;
      @*/
    private static int largestInColumn(double[][] a, int k) {
        int best = k;
        /*@ loop_invariant k <= best && best < r && r <= a.length;
          @ loop_invariant (\forall int s; k <= s && s < r; !(Math.abs(a[s][k]) > Math.abs(a[best][k])));
          @*/
        for (int r = k + 1; r < a.length; r++) {
            if (Math.abs(a[r][k]) > Math.abs(a[best][k])) {
                best = r;
            }
        }
        return best;
    }

    /*@ requires row != null && pivotRow != null && pivotRow.length == row.length;
      @ requires 0 <= k && k < row.length;
      @ assignable row[*];
      @ guarantees nothrow;
      @*/
    private static void eliminate(double[] row, double[] pivotRow, int k) {
        double multiple = row[k] / pivotRow[k];
        row[k] = multiple;
        for (int c = k + 1; c < row.length; c++) {
            row[c] -= multiple * pivotRow[c];
        }
    }
}
