package java.lang;

//@ immutable
public final class Short extends Number implements Comparable<Short> {
    public static final short MIN_VALUE = -32768;
    public static final short MAX_VALUE = 32767;
    public static final int SIZE = 16;
    public static final int BYTES = SIZE / 8;
    public static final Class<Short> TYPE = short.class;

    private final short value;

    public Short(short value) { this.value = value; }
    public Short(String text) { this(parseShort(text)); }

    private static final class Shared {
        static final Short[] BOXES = new Short[256];
    }

    //@ ensures \result != null && \result.value == value; guarantees nothrow; pure
    public static Short valueOf(short value) {
        if (value != (byte) value) return new Short(value);
        int slot = value & 0xFF;
        if (Shared.BOXES[slot] == null) Shared.BOXES[slot] = new Short(value);
        return Shared.BOXES[slot];
    }

    public static Short valueOf(String text) { return valueOf(parseShort(text)); }
    public static Short valueOf(String text, int radix) { return valueOf(parseShort(text, radix)); }
    public static short parseShort(String text) { return parseShort(text, 10); }

    public /*@ pure @*/ byte byteValue() { return (byte) value; }
    public /*@ pure @*/ short shortValue() { return value; }
    public /*@ pure @*/ int intValue() { return value; }
    public /*@ pure @*/ long longValue() { return value; }
    public /*@ pure @*/ float floatValue() { return value; }
    public /*@ pure @*/ double doubleValue() { return value; }

    public static /*@ pure @*/ String toString(short value) { return "" + value; }
    public String toString() { return "" + value; }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Short other) { return compare(value, other.value); }

    public boolean equals(Object other) {
        return other instanceof Short && value == ((Short) other).value;
    }

    public static /*@ pure @*/ int hashCode(short value) { return value; }
    public static /*@ pure @*/ int compare(short left, short right) { return left - right; }
    public static /*@ pure @*/ int toUnsignedInt(short value) { return value & 0xFFFF; }
    public static /*@ pure @*/ long toUnsignedLong(short value) { return value & 0xFFFF; }

    //@ ensures text != null; signals (NumberFormatException) true; guarantees strong; pure
    public static short parseShort(String text, int radix) {
        return (short) Digits.parseNarrow(text, radix, MAX_VALUE);
    }
}
