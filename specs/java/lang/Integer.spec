package java.lang;

//@ immutable
public final class Integer extends Number implements Comparable<Integer> {
    public static final int MIN_VALUE = -2147483648;
    public static final int MAX_VALUE = 2147483647;
    public static final int SIZE = 32;
    public static final int BYTES = SIZE / 8;
    public static final Class<Integer> TYPE = int.class;

    private final int value;

    public Integer(int value) { this.value = value; }
    public Integer(String text) { this(parseInt(text)); }

    private static final class Shared {
        static final Integer[] BOXES = new Integer[256];
    }

    //@ ensures \result != null && \result.value == value; guarantees nothrow; pure
    public static Integer valueOf(int value) {
        if (value != (byte) value) return new Integer(value);
        int slot = value & 0xFF;
        if (Shared.BOXES[slot] == null) Shared.BOXES[slot] = new Integer(value);
        return Shared.BOXES[slot];
    }

    public static Integer valueOf(String text) { return valueOf(parseInt(text)); }
    public static Integer valueOf(String text, int radix) { return valueOf(parseInt(text, radix)); }
    public static int parseInt(String text) { return parseInt(text, 10); }

    public /*@ pure @*/ byte byteValue() { return (byte) value; }
    public /*@ pure @*/ short shortValue() { return (short) value; }
    public /*@ pure @*/ int intValue() { return value; }
    public /*@ pure @*/ long longValue() { return value; }
    public /*@ pure @*/ float floatValue() { return value; }
    public /*@ pure @*/ double doubleValue() { return value; }

    public static /*@ pure @*/ String toString(int value) { return "" + value; }
    public String toString() { return "" + value; }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Integer other) { return compare(value, other.value); }

    public boolean equals(Object other) {
        return other instanceof Integer && value == ((Integer) other).value;
    }

    public static /*@ pure @*/ int hashCode(int value) { return value; }
    public static /*@ pure @*/ long toUnsignedLong(int value) { return value & 0xFFFFFFFFL; }

    public static /*@ pure @*/ int divideUnsigned(int left, int right) {
        return (int) (toUnsignedLong(left) / toUnsignedLong(right));
    }

    public static /*@ pure @*/ int remainderUnsigned(int left, int right) {
        return (int) (toUnsignedLong(left) % toUnsignedLong(right));
    }

    public static /*@ pure @*/ int compare(int left, int right) {
        return left > right ? 1 : left == right ? 0 : -1;
    }

    public static /*@ pure @*/ int compareUnsigned(int left, int right) {
        return compare(left ^ MIN_VALUE, right ^ MIN_VALUE);
    }

    public static /*@ pure @*/ int signum(int value) { return compare(value, 0); }
    public static /*@ pure @*/ int sum(int left, int right) { return left + right; }
    public static /*@ pure @*/ int max(int left, int right) { return Math.max(left, right); }
    public static /*@ pure @*/ int min(int left, int right) { return Math.min(left, right); }
    public static /*@ pure @*/ int lowestOneBit(int value) { return value & -value; }

    public static /*@ pure @*/ int highestOneBit(int value) {
        return value == 0 ? 0 : MIN_VALUE >>> numberOfLeadingZeros(value);
    }

    public static /*@ pure @*/ int rotateLeft(int value, int places) {
        return value << places | value >>> -places;
    }

    public static /*@ pure @*/ int rotateRight(int value, int places) {
        return rotateLeft(value, -places);
    }

    public static /*@ pure @*/ String toBinaryString(int value) {
        return toUnsignedString(value, 2);
    }

    public static /*@ pure @*/ String toOctalString(int value) {
        return toUnsignedString(value, 8);
    }

    public static /*@ pure @*/ String toHexString(int value) { return toUnsignedString(value, 16); }

    public static /*@ pure @*/ String toUnsignedString(int value) {
        return toUnsignedString(value, 10);
    }

    //@ ensures text != null; signals (NumberFormatException) true; guarantees strong; pure
    public static int parseInt(String text, int radix) {
        return (int) Digits.parse(text, radix, MAX_VALUE);
    }

    //@ ensures \result != null; guarantees nothrow; pure
    public static String toString(int value, int radix) { return Digits.signed(value, radix); }

    //@ ensures \result != null; guarantees nothrow; pure
    public static String toUnsignedString(int value, int radix) {
        return Digits.unsigned(toUnsignedLong(value), radix);
    }

    //@ ensures 0 <= \result <= SIZE && (\result == 0) == (value == 0); guarantees nothrow; pure
    public static int bitCount(int value) {
        return value == 0 ? 0 : 1 + bitCount(value & value - 1);
    }

    //@ ensures 0 <= \result <= SIZE && (\result == SIZE) == (value == 0);
    //@ ensures (\result == 0) == (value < 0); guarantees nothrow; pure
    public static int numberOfLeadingZeros(int value) {
        return value == 0 ? SIZE : numberOfLeadingZeros(value >>> 1) - 1;
    }

    //@ ensures 0 <= \result <= SIZE && (\result == SIZE) == (value == 0); guarantees nothrow; pure
    public static int numberOfTrailingZeros(int value) { return bitCount(lowestOneBit(value) - 1); }

    //@ guarantees nothrow; pure
    public static int reverse(int value) { return (int) Digits.reverse(value, SIZE, 1); }

    //@ guarantees nothrow; pure
    public static int reverseBytes(int value) { return (int) Digits.reverse(value, SIZE, 8); }
}
