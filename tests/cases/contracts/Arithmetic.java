// Integer arithmetic in contracts is exact; casts, bit operators and arguments wrap as in Java.
class Arithmetic {
    //@ ensures Integer.MAX_VALUE + 1 > 0 && -Integer.MIN_VALUE > 0 && 65536 * 65536 > 0;
    static void constantsDoNotWrap() {} //~ proved

    //@ ensures Integer.MAX_VALUE + 1 == Integer.MIN_VALUE;
    static void constantsWrap() {} //~ failed postcondition

    //@ ensures \result == (int) (n + 1);
    static int castWraps(int n) { return n + 1; } //~ proved

    //@ ensures \result == n + 1;
    static int sumDoesNotWrap(int n) { return n + 1; } //~ failed postcondition

    //@ ensures (1 << 31) < 0 && (1L << 31) > 0 && (-1 >>> 28) == 15 && ~0 == -1 && (byte) 200 == -56;
    static void bitsHaveJavasWidth() {} //~ proved

    //@ ensures (1 << 31) > 0;
    static void shiftIsExact() {} //~ failed postcondition

    //@ ensures -7 / 2 == -3 && -7 % 2 == -1 && 7 / 2.0 == 3.5 && 'a' + 1 == 'b';
    static void operandsArePromoted() {} //~ proved

    //@ ensures 0.1f == 0.1;
    static void floatIsDouble() {} //~ failed postcondition

    //@ normal_behavior ensures \result == n;
    static /*@ pure @*/ int same(int n) { return n; } //~ proved

    //@ ensures same(Integer.MAX_VALUE + 1) == Integer.MIN_VALUE;
    static void argumentWraps() {} //~ proved

    //@ ensures same(Integer.MAX_VALUE + 1) > Integer.MAX_VALUE;
    static void argumentIsExact() {} //~ failed postcondition

    //@ ensures Math.max(n + 1, n) > n && Math.min(n - 1, n) < n && Math.abs(n - m) >= 0;
    static void extremaAreExact(int n, int m) {} //~ proved

    //@ ensures Math.abs(n) >= 0;
    static void leastIntHasNoMagnitude(int n) {} //~ failed postcondition

    //@ requires 0 <= i < n <= 10;
    //@ ensures \result < 10;
    static int chained(int i, int n) { return i; } //~ proved

    //@ requires 0 <= i <= n <= 10;
    //@ ensures \result < 10;
    static int chainedLoosely(int i, int n) { return i; } //~ failed postcondition

    //@ requires boxed != null && boxed > 0;
    //@ ensures \result > 0;
    static int unboxes(Integer boxed) { return boxed; } //~ proved

    //@ requires boxed != null && boxed >= 0;
    //@ ensures \result > 0;
    static int unboxesZero(Integer boxed) { return boxed; } //~ failed postcondition

    //@ ensures (\forall long n; n <= Long.MAX_VALUE);
    static void longIsBounded() {} //~ proved

    //@ ensures (\forall \bigint n; n <= Long.MAX_VALUE);
    static void bigintIsBounded() {} //~ failed postcondition

    //@ ensures (\num_of int i; 0 <= i && i < 5; i % 2 == 0) == 3 && (\bsum int i; 1; 4; i) == 6;
    static void countsAndBoundedSums() {} //~ proved

    //@ ensures (\bsum int i; 1; 4; i) == 10;
    static void boundedSumIncludesEnd() {} //~ failed postcondition

    //@ requires a != null && a.length == 2;
    //@ ensures \result == (\sum int i; 0 <= i && i < 2; a[i]);
    static long sum(int[] a) { return (long) a[0] + a[1]; } //~ proved

    //@ requires a != null && a.length == 2;
    //@ ensures \result == (\sum int i; 0 <= i && i < 2; a[i]);
    static long sumOverflows(int[] a) { return a[0] + a[1]; } //~ failed postcondition
}
