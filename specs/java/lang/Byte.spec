package java.lang;

//@ immutable
public final class Byte extends Number implements Comparable<Byte> {
    public static final byte MIN_VALUE = -128;
    public static final byte MAX_VALUE = 127;
    public static final int SIZE = 8;
    public static final int BYTES = SIZE / 8;
    public static final Class<Byte> TYPE = byte.class;

    private final byte value;

    public Byte(byte value) { this.value = value; }
    public Byte(String text) { this(parseByte(text)); }

    private static final class Shared {
        static final Byte[] BOXES = new Byte[256];
    }

    //@ ensures \result != null && \result.value == value; guarantees nothrow; pure
    public static Byte valueOf(byte value) {
        int slot = value & 0xFF;
        if (Shared.BOXES[slot] == null) Shared.BOXES[slot] = new Byte(value);
        return Shared.BOXES[slot];
    }

    public static Byte valueOf(String text) { return valueOf(parseByte(text)); }
    public static Byte valueOf(String text, int radix) { return valueOf(parseByte(text, radix)); }
    public static byte parseByte(String text) { return parseByte(text, 10); }

    public /*@ pure @*/ byte byteValue() { return value; }
    public /*@ pure @*/ short shortValue() { return value; }
    public /*@ pure @*/ int intValue() { return value; }
    public /*@ pure @*/ long longValue() { return value; }
    public /*@ pure @*/ float floatValue() { return value; }
    public /*@ pure @*/ double doubleValue() { return value; }

    public static /*@ pure @*/ String toString(byte value) { return "" + value; }
    public String toString() { return "" + value; }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Byte other) { return compare(value, other.value); }

    public boolean equals(Object other) {
        return other instanceof Byte && value == ((Byte) other).value;
    }

    public static /*@ pure @*/ int hashCode(byte value) { return value; }
    public static /*@ pure @*/ int compare(byte left, byte right) { return left - right; }
    public static /*@ pure @*/ int toUnsignedInt(byte value) { return value & 0xFF; }
    public static /*@ pure @*/ long toUnsignedLong(byte value) { return value & 0xFF; }

    //@ ensures text != null; signals (NumberFormatException) true; guarantees strong; pure
    public static byte parseByte(String text, int radix) {
        return (byte) Digits.parseNarrow(text, radix, MAX_VALUE);
    }
}
