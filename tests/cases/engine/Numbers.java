// Wrap-around, bits and floats, where code and contracts differ.
class Numbers {
    //@ requires n != Integer.MIN_VALUE; ensures \result >= 0;
    static int abs(int n) { return Math.abs(n); } //~ proved

    //@ ensures \result >= 0;
    static int absOfLeast(int n) { return Math.abs(n); } //~ failed postcondition

    //@ requires d != 0; ensures \result == n / d;
    static int leastByMinusOne(int n, int d) { return n / d; } //~ failed postcondition

    //@ ensures \result == (n % 2 != 0);
    static boolean isOdd(int n) { return (n & 1) == 1; } //~ proved

    //@ ensures \result == (n % 2 != 0);
    static boolean isOddByRemainder(int n) { return n % 2 == 1; } //~ failed postcondition

    //@ requires 0 <= a && a <= b; ensures a <= \result && \result <= b;
    static int middle(int a, int b) { return (a + b) >>> 1; } //~ proved

    //@ requires 0 <= a && a <= b; ensures a <= \result && \result <= b;
    static int middleBySum(int a, int b) { return (a + b) / 2; } //~ failed postcondition

    //@ ensures \result == n;
    static int shiftsByWidth(int n) { return n << 32; } //~ proved

    //@ ensures \result == n;
    static long shiftsLongByHalf(long n) { return n << 32; } //~ failed postcondition

    //@ ensures \result == b + 1;
    static int compoundNarrows(byte b) { b += 1; return b; } //~ failed postcondition

    //@ ensures \result >= 0;
    static int shiftsByte(byte b) { b >>>= 1; return b; } //~ failed postcondition

    //@ ensures \result == a * b;
    static long widensFirst(int a, int b) { return (long) a * b; } //~ proved

    //@ ensures \result == a * b;
    static long widensLast(int a, int b) { return a * b; } //~ failed postcondition

    //@ requires x == x; ensures \result == x;
    static double same(double x) { return x; } //~ proved

    //@ ensures \result == x;
    static double notANumber(double x) { return x; } //~ failed postcondition

    //@ ensures \result;
    static boolean ordered(float a, float b) { return a < b || a >= b; } //~ failed postcondition

    //@ ensures \result == n;
    static int throughDouble(int n) { return (int) (double) n; } //~ proved

    //@ ensures \result == n;
    static int throughFloat(int n) { return (int) (float) n; } //~ failed postcondition

    //@ requires x == 0.0; ensures \result > 0;
    static double signOfZero(double x) { return 1 / x; } //~ failed postcondition

    static /*@ pure @*/ boolean isPositive(double x) { return 1 / x > 0; }

    //@ requires x == y; ensures isPositive(x) == isPositive(y);
    static void equalZeros(double x, double y) {} //~ failed postcondition
}
