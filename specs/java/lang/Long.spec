package java.lang;

//@ immutable
public final class Long extends Number implements Comparable<Long> {
    public static final long MIN_VALUE = -9223372036854775808L;
    public static final long MAX_VALUE = 9223372036854775807L;
    public static final int SIZE = 64;
    public static final int BYTES = SIZE / 8;
    public static final Class<Long> TYPE = long.class;

    private final long value;

    public Long(long value) { this.value = value; }
    public Long(String text) { this(parseLong(text)); }

    private static final class Shared {
        static final Long[] BOXES = new Long[256];
    }

    //@ ensures \result != null && \result.value == value; guarantees nothrow; pure
    public static Long valueOf(long value) {
        if (value != (byte) value) return new Long(value);
        int slot = (int) value & 0xFF;
        if (Shared.BOXES[slot] == null) Shared.BOXES[slot] = new Long(value);
        return Shared.BOXES[slot];
    }

    public static Long valueOf(String text) { return valueOf(parseLong(text)); }
    public static Long valueOf(String text, int radix) { return valueOf(parseLong(text, radix)); }
    public static long parseLong(String text) { return parseLong(text, 10); }

    public /*@ pure @*/ byte byteValue() { return (byte) value; }
    public /*@ pure @*/ short shortValue() { return (short) value; }
    public /*@ pure @*/ int intValue() { return (int) value; }
    public /*@ pure @*/ long longValue() { return value; }
    public /*@ pure @*/ float floatValue() { return value; }
    public /*@ pure @*/ double doubleValue() { return value; }

    public static /*@ pure @*/ String toString(long value) { return "" + value; }
    public String toString() { return "" + value; }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Long other) { return compare(value, other.value); }

    public boolean equals(Object other) {
        return other instanceof Long && value == ((Long) other).value;
    }


    public static /*@ pure @*/ int hashCode(long value) {
        return (int) value ^ (int) (value >> 32);
    }

    public static /*@ pure @*/ long remainderUnsigned(long left, long right) {
        return left - divideUnsigned(left, right) * right;
    }

    public static /*@ pure @*/ int compare(long left, long right) {
        return left > right ? 1 : left == right ? 0 : -1;
    }

    public static /*@ pure @*/ int compareUnsigned(long left, long right) {
        return compare(left ^ MIN_VALUE, right ^ MIN_VALUE);
    }

    public static /*@ pure @*/ int signum(long value) { return compare(value, 0); }
    public static /*@ pure @*/ long sum(long left, long right) { return left + right; }
    public static /*@ pure @*/ long max(long left, long right) { return Math.max(left, right); }
    public static /*@ pure @*/ long min(long left, long right) { return Math.min(left, right); }
    public static /*@ pure @*/ long lowestOneBit(long value) { return value & -value; }

    public static /*@ pure @*/ long highestOneBit(long value) {
        return value == 0 ? 0 : MIN_VALUE >>> numberOfLeadingZeros(value);
    }

    public static /*@ pure @*/ long rotateLeft(long value, int places) {
        return value << places | value >>> -places;
    }

    public static /*@ pure @*/ long rotateRight(long value, int places) {
        return rotateLeft(value, -places);
    }

    public static /*@ pure @*/ String toBinaryString(long value) {
        return toUnsignedString(value, 2);
    }

    public static /*@ pure @*/ String toOctalString(long value) {
        return toUnsignedString(value, 8);
    }

    public static /*@ pure @*/ String toHexString(long value) {
        return toUnsignedString(value, 16);
    }

    public static /*@ pure @*/ String toUnsignedString(long value) {
        return toUnsignedString(value, 10);
    }

    //@ ensures text != null; signals (NumberFormatException) true; guarantees strong; pure
    public static long parseLong(String text, int radix) {
        return Digits.parse(text, radix, MAX_VALUE);
    }

    //@ ensures \result != null; guarantees nothrow; pure
    public static String toString(long value, int radix) { return Digits.signed(value, radix); }

    //@ ensures \result != null; guarantees nothrow; pure
    public static String toUnsignedString(long value, int radix) {
        return Digits.unsigned(value, radix);
    }

    //@ ensures 0 <= \result <= SIZE && (\result == 0) == (value == 0); guarantees nothrow; pure
    public static int bitCount(long value) {
        return value == 0 ? 0 : 1 + bitCount(value & value - 1);
    }

    //@ ensures 0 <= \result <= SIZE && (\result == SIZE) == (value == 0);
    //@ ensures (\result == 0) == (value < 0); guarantees nothrow; pure
    public static int numberOfLeadingZeros(long value) {
        return value == 0 ? SIZE : numberOfLeadingZeros(value >>> 1) - 1;
    }

    //@ ensures 0 <= \result <= SIZE && (\result == SIZE) == (value == 0); guarantees nothrow; pure
    public static int numberOfTrailingZeros(long value) {
        return bitCount(lowestOneBit(value) - 1);
    }

    //@ guarantees nothrow; pure
    public static long reverse(long value) { return Digits.reverse(value, SIZE, 1); }

    //@ guarantees nothrow; pure
    public static long reverseBytes(long value) { return Digits.reverse(value, SIZE, 8); }

    //@ ensures right != 0; signals (ArithmeticException) right == 0; guarantees strong; pure
    public static long divideUnsigned(long left, long right) {
        long nearly = right < 0 ? 0 : (left >>> 1) / right * 2;
        return compareUnsigned(left - nearly * right, right) < 0 ? nearly : nearly + 1;
    }
}
