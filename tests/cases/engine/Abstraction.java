// Pure methods, model and ghost fields, quantifiers and undefined expressions.
class Abstraction {
    int low, high;
    //@ model int width;
    //@ represents width = high - low;
    //@ ghost int steps;

    /*@ pure @*/ int top() { return high; }

    //@ requires high < 100;
    //@ assignable high;
    //@ ensures width == \old(width) + 1 && top() == \old(top()) + 1;
    void widen() { high++; } //~ proved

    //@ requires high < 100;
    //@ ensures width == \old(width);
    void seemsUnchanged() { widen(); } //~ failed postcondition

    //@ normal_behavior ensures true;
    /*@ pure @*/ int opaque() { return low; }

    //@ ensures \result;
    boolean sameTwice() { int first = opaque(); high++; return first == opaque(); } //~ proved

    //@ ensures \result;
    boolean sameAfterWrite() { int first = opaque(); low++; return first == opaque(); } //~ failed postcondition

    /*@ pure @*/ int impure() { return high++; } //~ failed frame

    //@ ensures steps == \old(steps) + 1;
    void step() { /*@ set steps = steps + 1; @*/ } //~ proved

    //@ ensures steps <= Integer.MAX_VALUE;
    void stepPastTheTop() { step(); } //~ failed postcondition

    //@ assignable \nothing;
    void stepUnframed() { /*@ set steps = 0; @*/ } //~ failed frame

    //@ normal_behavior requires n > 0; ensures \result > 0 && \result == n;
    static /*@ pure @*/ int positive(int n) { return n; } //~ proved

    //@ ensures positive(n) > 0;
    static void outsidePrecondition(int n) {} //~ failed postcondition

    //@ ensures false; signals (Error) true;
    static /*@ pure @*/ int alwaysThrows() { throw new Error(); } //~ proved

    //@ ensures alwaysThrows() == 1;
    static void fromThrowing() {} //~ failed postcondition

    //@ normal_behavior ensures \result == selfish() + 1;
    static /*@ pure @*/ int selfish() { return 0; } //~ failed postcondition

    static /*@ pure @*/ Object caught(int zero) {
        try { return zero / zero > 0 ? null : null; } catch (ArithmeticException e) { return e; }
    }

    //@ ensures \result;
    static boolean caughtDiffer() { return caught(0) != caught(0); } //~ proved

    //@ ensures \result;
    static boolean caughtAgree() { return caught(0) == caught(0); } //~ failed postcondition

    //@ ensures (\forall Object o; !\fresh(o));
    static void allocatesNothing() {} //~ proved

    //@ ensures false;
    static void afterNoAllocation() { allocatesNothing(); } //~ failed postcondition

    //@ ensures (\exists Object o; \fresh(o));
    static void allocatesOnOnePath(boolean b) { if (b) new Object(); } //~ failed postcondition

    //@ ensures (\exists Object o; \fresh(o));
    static Object allocates() { return new Object(); } //~ proved

    //@ requires (\forall Abstraction a; a.low > 0);
    //@ ensures (\forall Abstraction a; a.low > 0);
    static void keepsAll() {} //~ proved

    //@ requires (\forall Abstraction a; a.low > 0);
    //@ ensures (\forall Abstraction a; a.low > 0);
    static void addsOne() { new Abstraction(); } //~ failed postcondition

    //@ ensures (\forall int i; i + 1 > i) && (\forall byte b; b < 128);
    static void exact() {} //~ proved

    //@ ensures (\exists int i; i > 2147483647);
    static void beyondInt() {} //~ failed postcondition

    //@ ensures \result[1] == 0;
    static int[] pastTheEnd() { return new int[1]; } //~ failed postcondition

    //@ ensures n / 0 == 0 || n % 0 == n;
    static void byZero(int n) {} //~ failed postcondition

    //@ ensures \result.low == 0;
    static Abstraction ofNull() { return null; } //~ failed postcondition

    //@ ensures \result.length == 0;
    static int[] lengthOfNull() { return null; } //~ failed postcondition

    //@ requires n > 0 && n < 0;
    static void never(int n) {} //~ failed vacuous

    //@ requires a != null && a.length > 0 && (\forall int i; 0 <= i && i < a.length; a[i] > a[0]);
    static void neverByQuantifier(int[] a) {} //~ failed vacuous

    //@ requires n >= 0; decreases n;
    static boolean even(int n) { return n == 0 || odd(n - 1); } //~ proved

    //@ requires n >= 0; decreases n;
    static boolean odd(int n) { return n != 0 && even(n - 1); } //~ proved

    //@ decreases n;
    static int skipsZero(int n) { return n == 0 ? 0 : skipsZero(n - 2); } //~ failed termination

    //@ requires n >= 0; decreases n;
    static void throughHelper(int n) { again(n); } //~ failed termination

    private static void again(int n) { throughHelper(n); }

    //@ normal_behavior requires 0 <= n && n < 1000; decreases n;
    //@ ensures \result == (n == 0 ? 0 : twice(n - 1) + 2) && \result <= 2 * n;
    static /*@ pure @*/ int twice(int n) { return n == 0 ? 0 : twice(n - 1) + 2; } //~ proved
}

interface Gauge {
    //@ instance model int reading;

    //@ ensures reading == 0;
    void reset();
}

class Dial implements Gauge {
    int ticks;
    //@ represents reading = ticks;

    public void reset() { ticks = 0; } //~ proved
}

class OffsetDial implements Gauge {
    int ticks;
    //@ represents reading = ticks + 1;

    public void reset() { ticks = 0; } //~ failed postcondition
}
