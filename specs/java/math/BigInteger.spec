package java.math;

/** Enough to run the initialisers that make large constants. */
//@ immutable
public class BigInteger extends Number implements Comparable<BigInteger> {
    public static final /*@ non_null @*/ BigInteger ZERO = valueOf(0);
    public static final /*@ non_null @*/ BigInteger ONE = valueOf(1);
    public static final /*@ non_null @*/ BigInteger TWO = valueOf(2);
    public static final /*@ non_null @*/ BigInteger TEN = valueOf(10);

    private static final int DIGITS_OF_LONG = 19;

    private final int sign;
    private final int[] digits; // decimal, the least first

    private BigInteger(int sign, int[] digits) {
        this.sign = sign;
        this.digits = digits;
    }

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public static BigInteger valueOf(long value) {
        int[] digits = new int[DIGITS_OF_LONG];
        int at = 0;
        for (long rest = value; rest != 0; rest /= 10) digits[at++] = Math.abs((int) (rest % 10));
        return new BigInteger(value < 0 ? -1 : value > 0 ? 1 : 0, digits);
    }

    /*@ ensures \result != null;
      @ signals_only NullPointerException, ArithmeticException;
      @ assignable \nothing; guarantees strong;
      @*/
    public BigInteger multiply(BigInteger other) {
        int[] product = new int[digits.length + other.digits.length];
        for (int own = 0; own < digits.length; own++) {
            int carry = 0;
            for (int at = 0; at < other.digits.length; at++) {
                carry += product[own + at] + digits[own] * other.digits[at];
                product[own + at] = carry % 10;
                carry /= 10;
            }
            product[own + other.digits.length] = carry;
        }
        return new BigInteger(sign * other.sign, product);
    }

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public String toString() {
        int at = digits.length - 1;
        while (at > 0 && digits[at] == 0) at--;
        StringBuilder text = new StringBuilder(sign < 0 ? "-" : "");
        while (at >= 0) text.append(digits[at--]);
        return text.toString();
    }

    /*@ ensures other != null && -1 <= \result <= 1; signals (NullPointerException) other == null;
      @ guarantees strong; pure
      @*/
    public int compareTo(BigInteger other);

    public boolean equals(Object other);
    public int hashCode();
    public int intValue();
    public long longValue();
    public float floatValue();
    public double doubleValue();
}
