// basic: a method that throws may have changed things, but the class invariant holds.
class Range {
    private int low;
    private int high;

    //@ invariant low <= high;

    // A bad value leaves the range widened by those before it. Nothing says how far.
    /*@ requires values != null;
      @ guarantees basic;
      @*/
    void cover(String[] values) {
        //@ loop_invariant low <= high;
        for (String text : values) {
            int value = Integer.parseInt(text);
            if (value < low) low = value;
            if (value > high) high = value;
        }
    }

    // Both sums come before either write: an overflow between the writes would cross the ends.
    //@ guarantees basic;
    void shift(int distance) {
        int newLow = Math.addExact(low, distance);
        int newHigh = Math.addExact(high, distance);
        low = newLow;
        high = newHigh;
    }
}
