package java.math;

//@ immutable
public class BigDecimal extends Number implements Comparable<BigDecimal> {
    public static final /*@ non_null @*/ BigDecimal ZERO;
    public static final /*@ non_null @*/ BigDecimal ONE;
    public static final /*@ non_null @*/ BigDecimal TEN;

    /*@ signals (NullPointerException) text == null; signals (NumberFormatException) true;
      @ assignable \nothing; guarantees strong;
      @*/
    public BigDecimal(String text) {
        if (!mayBeDecimal(text)) throw new NumberFormatException("not a number: " + text);
        decimalArithmetic();
    }

    /*@ ensures other != null && -1 <= \result <= 1; signals (NullPointerException) other == null;
      @ guarantees strong; pure
      @*/
    public int compareTo(BigDecimal other);

    //@ ensures -1 <= \result <= 1; guarantees nothrow; pure
    public int signum();

    private static native void decimalArithmetic();

    // An initialiser is seen to fail if this refuses its text.
    private static boolean mayBeDecimal(String text) {
        boolean hasDigit = false;
        for (int at = 0; at < text.length(); at++) {
            char unit = text.charAt(at);
            if (unit > 127 || '0' <= unit && unit <= '9') hasDigit = true;
            else if ("+-.eE".indexOf(unit) < 0) return false;
        }
        return hasDigit;
    }
}
