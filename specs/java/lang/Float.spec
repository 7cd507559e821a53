package java.lang;

//@ immutable
public final class Float extends Number implements Comparable<Float> {
    public static final float MIN_VALUE = 0x1p-149f;
    public static final float MAX_VALUE = 0x1.fffffep127f;
    public static final int SIZE = 32;
    public static final float MIN_NORMAL = 0x1p-126f;
    public static final float POSITIVE_INFINITY = 1.0f / 0;
    public static final float NEGATIVE_INFINITY = -1.0f / 0;
    public static final float NaN = 0.0f / 0;
    public static final int MAX_EXPONENT = 127;
    public static final int MIN_EXPONENT = -126;
    public static final int BYTES = SIZE / 8;
    public static final Class<Float> TYPE = float.class;

    private final float value;

    public Float(float value) { this.value = value; }
    public Float(String text) { this(parseFloat(text)); }

    public static /*@ pure @*/ Float valueOf(float value) { return new Float(value); }
    public static Float valueOf(String text) { return valueOf(parseFloat(text)); }

    public /*@ pure @*/ byte byteValue() { return (byte) value; }
    public /*@ pure @*/ short shortValue() { return (short) value; }
    public /*@ pure @*/ int intValue() { return (int) value; }
    public /*@ pure @*/ long longValue() { return (long) value; }
    public /*@ pure @*/ float floatValue() { return value; }
    public /*@ pure @*/ double doubleValue() { return value; }

    public static /*@ pure @*/ String toString(float value) { return "" + value; }
    public String toString() { return "" + value; }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Float other) { return compare(value, other.value); }

    public boolean equals(Object other) {
        return other instanceof Float && compare(value, ((Float) other).value) == 0;
    }

    public static /*@ pure @*/ boolean isNaN(float value) { return value != value; }

    public static /*@ pure @*/ boolean isInfinite(float value) {
        return value > MAX_VALUE || value < -MAX_VALUE;
    }

    public static /*@ pure @*/ boolean isFinite(float value) {
        return -MAX_VALUE <= value && value <= MAX_VALUE;
    }

    public /*@ pure @*/ boolean isNaN() { return isNaN(value); }
    public /*@ pure @*/ boolean isInfinite() { return isInfinite(value); }
    public static /*@ pure @*/ float sum(float left, float right) { return left + right; }
    public static /*@ pure @*/ float max(float left, float right) { return Math.max(left, right); }
    public static /*@ pure @*/ float min(float left, float right) { return Math.min(left, right); }
    public static /*@ pure @*/ int hashCode(float value) { return floatToIntBits(value); }

    public static /*@ pure @*/ int floatToIntBits(float value) {
        return isNaN(value) ? 0x7FC00000 : floatToRawIntBits(value);
    }

    // Unlike `<`, this puts -0.0 below 0.0, and NaN above everything else.
    /*@ ensures -1 <= \result <= 1;
      @ ensures left < right || left == left && right != right ==> \result == -1;
      @ ensures left > right || left != left && right == right ==> \result == 1;
      @ ensures left == right && left != 0 || left != left && right != right ==> \result == 0;
      @ guarantees nothrow; pure
      @*/
    public static int compare(float left, float right) {
        if (left != right && !isNaN(left) && !isNaN(right)) return left < right ? -1 : 1;
        return Long.compare(floatToIntBits(left), floatToIntBits(right));
    }

    /*@ ensures text != null;
      @ signals (NullPointerException) text == null;
      @ signals (NumberFormatException) text != null;
      @ guarantees strong; pure
      @*/
    public static float parseFloat(String text) { return read(Digits.floatLiteral(text)); }

    private static native float read(String literal);

    //@ guarantees nothrow; pure
    public static native int floatToRawIntBits(float value);

    //@ guarantees nothrow; pure
    public static native float intBitsToFloat(int bits);
}
