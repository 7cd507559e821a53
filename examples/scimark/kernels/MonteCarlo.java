package kernels;

/** Estimates pi from the share of random points in a square that fall in a quarter circle. */
final class MonteCarlo {
    private long state;

    //@ assignable \nothing;
    //@ guarantees nothrow;
    MonteCarlo(long seed) {
        state = seed;
    }

    // The top 53 bits of a linear congruential generator, scaled exactly.
    /*@ assignable state;
      @ ensures 0.0 <= \result && \result < 1.0;
      @ guarantees nothrow;
      @*/
    double nextFraction() {
        state = state * 6364136223846793005L + 1442695040888963407L;
        return (state >>> 11) * 0x1p-53;
    }

    /*@ requires samples >= 0;
      @ assignable state;
      @ ensures 0 <= \result && \result <= samples;
      @ guarantees nothrow;
      @*/
    int countHits(int samples) {
        int hits = 0;
        /*@ loop_invariant 0 <= hits && hits <= taken && taken <= samples;
          @ decreases samples - taken;
          @*/
        for (int taken = 0; taken < samples; taken++) {
            double x = nextFraction();
            double y = nextFraction();
            if (x * x + y * y < 1) {
                hits++;
            }
        }
        return hits;
    }

    /*@ requires samples > 0;
      @ assignable state;
      @ ensures \result >= 0.0 && Double.isFinite(\result);
      @ guarantees nothrow;
      @*/
    double estimatePi(int samples) {
        return 4.0 * countHits(samples) / samples;
    }
}
