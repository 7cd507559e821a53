package kernels;

/** The fast Fourier transform in place, in radix 2. */
final class Fft {
    // A length that is not a power of two is refused before anything is written.
    /*@ requires re != null && im != null && im.length == re.length;
      @ assignable re[*], im[*];
      @ signals (IllegalArgumentException) re.length == 0 || (re.length & (re.length - 1)) != 0;
      @ guarantees strong;
      @*/
    static void transform(double[] re, double[] im) {
        int n = re.length;
        if (n == 0 || (n & (n - 1)) != 0) {
            throw new IllegalArgumentException("the length is not a power of two");
        }
        reverseBits(re);
        reverseBits(im);
        /*@ loop_invariant half >= 1;
          @ decreases n - half;
          @*/
        for (int half = 1; half <= n / 2; half *= 2) {
            /*@ loop_invariant 0 <= start && start <= n;
              @ decreases n - start;
              @*/
            for (int start = 0; start <= n - 2 * half; start += 2 * half) {
                combine(re, im, start, half);
            }
        }
    }

    // Swaps each item with the one whose index has the same bits backwards. That the mirror
    // stays in range rests on the length being a power of two.
    /*@ requires data != null && data.length > 0 && (data.length & (data.length - 1)) == 0;
      @ assignable data[*];
      @ guarantees nothrow;
      @*/
    private static void reverseBits(double[] data) {
        int n = data.length;
        int mirror = 0;
        //@ loop_invariant 0 <= mirror && mirror < n;
        for (int i = 1; i < n; i++) {
            int bit = n >> 1;
            /*@ loop_invariant 0 <= mirror && mirror < n && 0 <= bit && bit < n;
              @ decreases bit;
              @*/
            while ((mirror & bit) != 0) {
                mirror ^= bit;
                bit >>= 1;
            }
            mirror |= bit;
            if (i < mirror) {
                double kept = data[i];
                data[i] = data[mirror];
                data[mirror] = kept;
            }
        }
    }

    // Joins the transforms of two neighbouring blocks into that of both.
    /*@ requires re != null && im != null && im.length == re.length;
      @ requires 0 <= start && 0 < half && start + 2 * half <= re.length;
      @ assignable re[*], im[*];
      @ guarantees nothrow;
      @*/
    private static void combine(double[] re, double[] im, int start, int half) {
        for (int k = 0; k < half; k++) {
            double angle = -Math.PI * k / half;
            double cos = Math.cos(angle);
            double sin = Math.sin(angle);
            //@ assert -1.0 <= cos && cos <= 1.0 && -1.0 <= sin && sin <= 1.0;
            int even = start + k;
            int odd = even + half;
            double turnedRe = re[odd] * cos - im[odd] * sin;
            double turnedIm = re[odd] * sin + im[odd] * cos;
            re[odd] = re[even] - turnedRe;
            im[odd] = im[even] - turnedIm;
            re[even] += turnedRe;
            im[even] += turnedIm;
        }
    }
}
