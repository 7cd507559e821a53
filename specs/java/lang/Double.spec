package java.lang;

//@ immutable
public final class Double extends Number implements Comparable<Double> {
    public static final double MIN_VALUE = 0x1p-1074;
    public static final double MAX_VALUE = 0x1.fffffffffffffp1023;
    public static final int SIZE = 64;
    public static final double MIN_NORMAL = 0x1p-1022;
    public static final double POSITIVE_INFINITY = 1.0 / 0;
    public static final double NEGATIVE_INFINITY = -1.0 / 0;
    public static final double NaN = 0.0 / 0;
    public static final int MAX_EXPONENT = 1023;
    public static final int MIN_EXPONENT = -1022;
    public static final int BYTES = SIZE / 8;
    public static final Class<Double> TYPE = double.class;

    private final double value;

    public Double(double value) { this.value = value; }
    public Double(String text) { this(parseDouble(text)); }

    public static /*@ pure @*/ Double valueOf(double value) { return new Double(value); }
    public static Double valueOf(String text) { return valueOf(parseDouble(text)); }

    public /*@ pure @*/ byte byteValue() { return (byte) value; }
    public /*@ pure @*/ short shortValue() { return (short) value; }
    public /*@ pure @*/ int intValue() { return (int) value; }
    public /*@ pure @*/ long longValue() { return (long) value; }
    public /*@ pure @*/ float floatValue() { return (float) value; }
    public /*@ pure @*/ double doubleValue() { return value; }

    public static /*@ pure @*/ String toString(double value) { return "" + value; }
    public String toString() { return "" + value; }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Double other) { return compare(value, other.value); }

    public boolean equals(Object other) {
        return other instanceof Double && compare(value, ((Double) other).value) == 0;
    }

    public static /*@ pure @*/ boolean isNaN(double value) { return value != value; }

    public static /*@ pure @*/ boolean isInfinite(double value) {
        return value > MAX_VALUE || value < -MAX_VALUE;
    }

    public static /*@ pure @*/ boolean isFinite(double value) {
        return -MAX_VALUE <= value && value <= MAX_VALUE;
    }

    public /*@ pure @*/ boolean isNaN() { return isNaN(value); }
    public /*@ pure @*/ boolean isInfinite() { return isInfinite(value); }
    public static /*@ pure @*/ double sum(double left, double right) { return left + right; }

    public static /*@ pure @*/ double max(double left, double right) {
        return Math.max(left, right);
    }

    public static /*@ pure @*/ double min(double left, double right) {
        return Math.min(left, right);
    }

    public static /*@ pure @*/ int hashCode(double value) {
        return Long.hashCode(doubleToLongBits(value));
    }

    public static /*@ pure @*/ long doubleToLongBits(double value) {
        return isNaN(value) ? 0x7FF8000000000000L : doubleToRawLongBits(value);
    }

    // Unlike `<`, this puts -0.0 below 0.0, and NaN above everything else.
    /*@ ensures -1 <= \result <= 1;
      @ ensures left < right || left == left && right != right ==> \result == -1;
      @ ensures left > right || left != left && right == right ==> \result == 1;
      @ ensures left == right && left != 0 || left != left && right != right ==> \result == 0;
      @ guarantees nothrow; pure
      @*/
    public static int compare(double left, double right) {
        if (left != right && !isNaN(left) && !isNaN(right)) return left < right ? -1 : 1;
        return Long.compare(doubleToLongBits(left), doubleToLongBits(right));
    }

    /*@ ensures text != null;
      @ signals (NullPointerException) text == null;
      @ signals (NumberFormatException) text != null;
      @ guarantees strong; pure
      @*/
    public static double parseDouble(String text) { return read(Digits.floatLiteral(text)); }

    private static native double read(String literal);

    //@ guarantees nothrow; pure
    public static native long doubleToRawLongBits(double value);

    //@ guarantees nothrow; pure
    public static native double longBitsToDouble(long bits);
}
