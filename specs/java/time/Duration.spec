package java.time;

//@ immutable
public final class Duration implements Comparable<Duration> {
    /** Its length. */
    //@ public ghost final \bigint theNanos;

    public static final /*@ non_null @*/ Duration ZERO;

    private Duration();

    //@ ensures \result != null && \result.theNanos == nanos;
    //@ assignable \nothing; guarantees nothrow;
    public static Duration ofNanos(long nanos);

    //@ ensures \result != null && \result.theNanos == millis * 1000000;
    //@ assignable \nothing; guarantees nothrow;
    public static Duration ofMillis(long millis);

    //@ ensures \result != null && \result.theNanos == seconds * 1000000000;
    //@ assignable \nothing; guarantees nothrow;
    public static Duration ofSeconds(long seconds);

    /*@ ensures \result != null && \result.theNanos == minutes * 60000000000L;
      @ signals (ArithmeticException) !(Long.MIN_VALUE <= minutes * 60 <= Long.MAX_VALUE);
      @ assignable \nothing; guarantees strong;
      @*/
    public static Duration ofMinutes(long minutes);

    /*@ ensures \result != null && \result.theNanos == hours * 3600000000000L;
      @ signals (ArithmeticException) !(Long.MIN_VALUE <= hours * 3600 <= Long.MAX_VALUE);
      @ assignable \nothing; guarantees strong;
      @*/
    public static Duration ofHours(long hours);

    /*@ ensures \result != null && \result.theNanos == days * 86400000000000L;
      @ signals (ArithmeticException) !(Long.MIN_VALUE <= days * 86400 <= Long.MAX_VALUE);
      @ assignable \nothing; guarantees strong;
      @*/
    public static Duration ofDays(long days);

    /*@ ensures \result == theNanos;
      @ signals (ArithmeticException) !(Long.MIN_VALUE <= theNanos <= Long.MAX_VALUE);
      @ guarantees strong; pure
      @*/
    public long toNanos();

    /*@ ensures \result == theNanos / 1000000;
      @ signals (ArithmeticException) !(Long.MIN_VALUE <= theNanos / 1000000 <= Long.MAX_VALUE);
      @ guarantees strong; pure
      @*/
    public long toMillis();

    //@ ensures theNanos >= 0 ==> \result == theNanos / 1000000000; guarantees nothrow; pure
    public long toSeconds();

    /*@ ensures other != null; signals (NullPointerException) other == null;
      @ guarantees strong; pure
      @*/
    public int compareTo(Duration other);

    //@ guarantees nothrow; pure
    //@ covers "toDays() toHours() toMinutes() to*Part()";
    private void round();
}
