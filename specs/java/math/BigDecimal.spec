package java.math;

//@ immutable
public class BigDecimal extends Number implements Comparable<BigDecimal> {
    public static final /*@ non_null @*/ BigDecimal ZERO;
    public static final /*@ non_null @*/ BigDecimal ONE;
    public static final /*@ non_null @*/ BigDecimal TEN;

    /*@ signals (NullPointerException) text == null; signals (NumberFormatException) true;
      @ assignable \nothing; guarantees strong;
      @*/
    public BigDecimal(String text);

    /*@ ensures other != null && -1 <= \result <= 1; signals (NullPointerException) other == null;
      @ guarantees strong; pure
      @*/
    public int compareTo(BigDecimal other);

    //@ ensures -1 <= \result <= 1; guarantees nothrow; pure
    public int signum();
}
