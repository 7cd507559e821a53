// A static field that an instance invariant reads is shared by all objects.
class SharedVariable {
    private static long issued;
    private final long number;

    //@ invariant number < issued;

    //@ requires issued < Long.MAX_VALUE;
    SharedVariable() { number = issued++; } //~ proved

    //@ ensures \result > 0;
    int compare() { return number < issued ? 1 : 0; } //~ proved

    static void skip() { if (issued < Long.MAX_VALUE) issued++; } //~ proved

    static void reset() { issued = 0; } //~ failed invariant

    void rewind() { issued = number + 1; } //~ failed invariant

    static class Limited {
        private static final int[] LIMITS = {2};
        private int used;

        //@ invariant LIMITS.length == 1 && used <= LIMITS[0];

        //@ requires LIMITS.length == 1 && LIMITS[0] >= 0;
        Limited() { } //~ proved

        //@ requires LIMITS.length == 1;
        static void raise() { if (LIMITS[0] < 100) LIMITS[0]++; } //~ proved

        //@ requires LIMITS.length == 1;
        static void lower() { LIMITS[0] = 0; } //~ failed invariant
    }
}
