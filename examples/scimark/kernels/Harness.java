package kernels;

/** Runs the kernels as a benchmark does. However a run ends, its tally is published. */
public final class Harness {
    static final class WrongResultException extends Exception {
    }

    static final int FFT = 0;
    static final int SOR = 1;
    static final int LU = 2;
    static final int SPARSE = 3;
    static final int MONTE_CARLO = 4;
    static final int KERNELS = 5;

    int passed;
    int skipped;
    int failedKernel;
    boolean isRunning;

    // A size that a kernel refuses skips it. A wrong result is noted, and ends the run.
    /*@ requires !isRunning && 0 < size && size <= 1000;
      @ exits !isRunning && passed >= 0 && skipped >= 0;
      @ exits \flow == norm && passed + skipped == KERNELS
      @    || \flow == WrongResultException && failedKernel == passed + skipped;
      @*/
    void run(int size) throws WrongResultException {
        int passes = 0;
        int skips = 0;
        int kernel = FFT;
        isRunning = true;
        try {
            //@ loop_invariant passes >= 0 && skips >= 0 && passes + skips == kernel;
            for (; kernel < KERNELS; kernel++) {
                try {
                    if (!(Math.abs(errorOf(kernel, size)) < 0.1)) {
                        throw new WrongResultException();
                    }
                    passes++;
                } catch (IllegalArgumentException | Lu.SingularException refused) {
                    skips++;
                }
            }
        } catch (WrongResultException wrong) {
            failedKernel = kernel;
            throw wrong;
        } finally {
            passed = passes;
            skipped = skips;
            isRunning = false;
        }
    }

    // Runs a kernel on input whose answer is known.
    /*@ requires 0 < size && size <= 1000;
      @ signals_only IllegalArgumentException, Lu.SingularException;
      @*/
    private static double errorOf(int kernel, int size) throws Lu.SingularException {
        double[] ones = ones(size);
        double[] result = new double[size];
        switch (kernel) {
            case FFT:
                Fft.transform(ones, result);
                return ones[0] - size;
            case SOR:
                double[] middle = ones(size);
                middle[size / 2] = size > 2 ? 0 : 1;
                Sor.relax(new double[][] {ones, middle, ones}, size, 1.25, 20);
                return middle[size / 2] - 1;
            case LU:
                double[] first = {1, size};
                Lu.factor(new double[][] {first, {2, 2}}, new int[2]);
                return first[1] - (size - 1);
            case SPARSE:
                new SparseMatrix(size).multiply(ones, result);
                return result[0] - 1;
            case MONTE_CARLO:
                return new MonteCarlo(size).estimatePi(10000 * size) - Math.PI;
            default:
                throw new IllegalArgumentException("there is no such kernel");
        }
    }

    /*@ requires size >= 0;
      @ assignable \nothing;
      @ ensures \fresh(\result) && \result.length == size;
      @ guarantees nothrow;
      @*/
    private static double[] ones(int size) {
        double[] ones = new double[size];
        for (int i = 0; i < size; i++) {
            ones[i] = 1;
        }
        return ones;
    }

    public static void main(String[] args) throws WrongResultException {
        Harness harness = new Harness();
        for (int size = 1; size <= 4; size++) {
            harness.run(size);
            System.out.println("size " + size + ": " + harness.passed + " passed, "
                    + harness.skipped + " skipped");
        }
    }
}
