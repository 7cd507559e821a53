package kernels;

/** A square matrix in compressed rows: row r has the entries from starts[r] up to starts[r + 1]. */
final class SparseMatrix {
    final int size;
    private final int[] starts;
    private final int[] columns;
    private final double[] values;

    /*@ invariant starts != null && columns != null && values != null;
      @ invariant size >= 0 && starts.length == size + 1 && values.length == columns.length;
      @ invariant (\forall int r; 0 <= r && r <= size; 0 <= starts[r] && starts[r] <= columns.length);
      @ invariant (\forall int e; 0 <= e && e < columns.length; 0 <= columns[e] && columns[e] < size);
      @*/

    // Each row has 1/2 on the diagonal and in the next column, which wraps round.
    /*@ requires 0 <= size && size <= 1000000;
      @ assignable \nothing;
      @ ensures this.size == size;
      @ guarantees nothrow;
      @*/
    SparseMatrix(int size) {
        this.size = size;
        starts = new int[size + 1];
        columns = new int[2 * size];
        values = new double[2 * size];
        /*@ loop_invariant 0 <= r && r <= size;
          @ loop_invariant (\forall int s; 0 <= s && s <= r; starts[s] == 2 * s);
          @ loop_invariant (\forall int e; 0 <= e && e < 2 * r; 0 <= columns[e] && columns[e] < size);
          @*/
        for (int r = 0; r < size; r++) {
            columns[2 * r] = r;
            columns[2 * r + 1] = (r + 1) % size;
            values[2 * r] = 0.5;
            values[2 * r + 1] = 0.5;
            starts[r + 1] = 2 * r + 2;
        }
    }

    // A vector of the wrong length is refused before anything is written.
    /*@ requires vector != null && product != null;
      @ assignable product[*];
      @ ensures vector.length == size && product.length == size;
      @ signals (IllegalArgumentException) vector.length != size || product.length != size;
      @ guarantees strong;
      @*/
    void multiply(double[] vector, double[] product) {
        if (vector.length != size || product.length != size) {
            throw new IllegalArgumentException("a vector does not fit the matrix");
        }
        for (int r = 0; r < size; r++) {
            double sum = 0;
            for (int e = starts[r]; e < starts[r + 1]; e++) {
                sum += values[e] * vector[columns[e]];
            }
            product[r] = sum;
        }
    }
}
