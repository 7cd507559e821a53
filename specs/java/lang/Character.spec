package java.lang;

import java.io.Serializable;

//@ immutable
public final class Character implements Serializable, Comparable<Character> {
    public static final char MIN_VALUE = 0;
    public static final char MAX_VALUE = 0xFFFF;
    public static final int SIZE = 16;
    public static final int BYTES = 2;
    public static final int MIN_RADIX = 2;
    public static final int MAX_RADIX = 36;
    public static final char MIN_HIGH_SURROGATE = 0xD800;
    public static final char MAX_HIGH_SURROGATE = 0xDBFF;
    public static final char MIN_LOW_SURROGATE = 0xDC00;
    public static final char MAX_LOW_SURROGATE = 0xDFFF;
    public static final int MIN_SUPPLEMENTARY_CODE_POINT = 0x10000;
    public static final int MAX_CODE_POINT = 0x10FFFF;
    public static final Class<Character> TYPE = char.class;

    private final char value;

    public Character(char value) { this.value = value; }

    private static final class Shared {
        static final Character[] BOXES = new Character[128];
    }

    //@ ensures \result != null && \result.value == value; guarantees nothrow; pure
    public static Character valueOf(char value) {
        if (value >= Shared.BOXES.length) return new Character(value);
        if (Shared.BOXES[value] == null) Shared.BOXES[value] = new Character(value);
        return Shared.BOXES[value];
    }

    public /*@ pure @*/ char charValue() { return value; }
    public String toString() { return "" + value; }
    public int hashCode() { return value; }
    public int compareTo(Character other) { return value - other.value; }

    public boolean equals(Object other) {
        return other instanceof Character && value == ((Character) other).value;
    }

    public static /*@ pure @*/ String toString(char value) { return "" + value; }
    public static /*@ pure @*/ int hashCode(char value) { return value; }
    public static /*@ pure @*/ int compare(char left, char right) { return left - right; }

    // Classes of characters. The contracts are exact on ASCII, and silent beyond it.

    //@ ensures point < 128 ==> \result == ('0' <= point <= '9'); guarantees nothrow; pure
    public static boolean isDigit(int point) { return decimalValue(point) >= 0; }

    //@ ensures point < 128 ==> \result == ('A' <= point <= 'Z' || 'a' <= point <= 'z');
    //@ guarantees nothrow; pure
    public static boolean isLetter(int point) { return isInLetterCategory(point); }

    //@ ensures point < 128 ==> \result == ('A' <= point <= 'Z'); guarantees nothrow; pure
    public static boolean isUpperCase(int point) { return isInUpperCategory(point); }

    //@ ensures point < 128 ==> \result == ('a' <= point <= 'z'); guarantees nothrow; pure
    public static boolean isLowerCase(int point) {
        return isInLowerCategory(point) || point == 0xAA || point == 0xBA;
    }

    //@ ensures point < 128 ==> \result == (point == ' '); guarantees nothrow; pure
    public static boolean isSpaceChar(int point) { return isInSeparatorCategory(point); }

    //@ ensures point < 128 ==> \result == (9 <= point <= 13 || 28 <= point <= 32);
    //@ guarantees nothrow; pure
    public static boolean isWhitespace(int point) {
        if (point <= ' ') return point >= 28 || point >= '\t' && point <= '\r';
        return isSpaceChar(point) && point != 0xA0 && point != 0x2007 && point != 0x202F;
    }

    //@ ensures point < 128 ==> \result == ('a' <= point <= 'z' ? point - 32 : point);
    //@ guarantees nothrow; pure
    public static int toUpperCase(int point) { return upperOf(point); }

    //@ ensures point < 128 ==> \result == ('A' <= point <= 'Z' ? point + 32 : point);
    //@ guarantees nothrow; pure
    public static int toLowerCase(int point) { return lowerOf(point); }

    //@ ensures -1 <= \result < MAX_RADIX && (\result == -1 || \result < radix);
    //@ ensures '0' <= point <= '9' && 10 <= radix <= MAX_RADIX ==> \result == point - '0';
    //@ guarantees nothrow; pure
    public static int digit(int point, int radix) {
        int letter = (point | 0x20) - 'a';
        int worth = letter >= 0 && letter < 26 ? letter + 10 : decimalValue(point);
        return worth < radix && radix >= MIN_RADIX && radix <= MAX_RADIX ? worth : -1;
    }

    private static native int decimalValue(int point);
    private static native boolean isInLetterCategory(int point);
    private static native boolean isInUpperCategory(int point);
    private static native boolean isInLowerCategory(int point);
    private static native boolean isInSeparatorCategory(int point);
    private static native int upperOf(int point);
    private static native int lowerOf(int point);

    public static /*@ pure @*/ boolean isDigit(char unit) { return isDigit((int) unit); }
    public static /*@ pure @*/ boolean isLetter(char unit) { return isLetter((int) unit); }

    public static /*@ pure @*/ boolean isLetterOrDigit(char unit) {
        return isLetterOrDigit((int) unit);
    }

    public static /*@ pure @*/ boolean isUpperCase(char unit) { return isUpperCase((int) unit); }
    public static /*@ pure @*/ boolean isLowerCase(char unit) { return isLowerCase((int) unit); }
    public static /*@ pure @*/ boolean isSpaceChar(char unit) { return isSpaceChar((int) unit); }
    public static /*@ pure @*/ boolean isWhitespace(char unit) { return isWhitespace((int) unit); }

    public static /*@ pure @*/ char toUpperCase(char unit) {
        return (char) toUpperCase((int) unit);
    }

    public static /*@ pure @*/ char toLowerCase(char unit) {
        return (char) toLowerCase((int) unit);
    }

    public static /*@ pure @*/ int digit(char unit, int radix) { return digit((int) unit, radix); }

    public static /*@ pure @*/ int getNumericValue(char unit) {
        return getNumericValue((int) unit);
    }

    public static /*@ pure @*/ boolean isLetterOrDigit(int point) {
        return isLetter(point) || isDigit(point);
    }

    //@ ensures point < 128 ==> \result == ('A' <= point <= 'Z' || 'a' <= point <= 'z');
    //@ guarantees nothrow; pure
    public static boolean isAlphabetic(int point) {
        if (point > 0xFF && !isLetter(point)) VirtualMachine.stop("isAlphabetic beyond Latin-1");
        return isLetter(point);
    }

    //@ ensures '0' <= point <= '9' ==> \result == point - '0'; guarantees nothrow; pure
    public static int getNumericValue(int point) {
        int worth = digit(point, MAX_RADIX);
        if (point >= 128 && worth < 0) VirtualMachine.stop("getNumericValue beyond ASCII");
        return worth;
    }

    public static /*@ pure @*/ char forDigit(int digit, int radix) {
        if (digit < 0 || digit >= radix || radix < MIN_RADIX || radix > MAX_RADIX) return 0;
        return (char) (digit + (digit < 10 ? '0' : 'a' - 10));
    }

    // Code points.

    public static /*@ pure @*/ boolean isHighSurrogate(char unit) {
        return MIN_HIGH_SURROGATE <= unit && unit <= MAX_HIGH_SURROGATE;
    }

    public static /*@ pure @*/ boolean isLowSurrogate(char unit) {
        return MIN_LOW_SURROGATE <= unit && unit <= MAX_LOW_SURROGATE;
    }

    public static /*@ pure @*/ boolean isSurrogate(char unit) {
        return isHighSurrogate(unit) || isLowSurrogate(unit);
    }

    public static /*@ pure @*/ boolean isSurrogatePair(char high, char low) {
        return isHighSurrogate(high) && isLowSurrogate(low);
    }

    public static /*@ pure @*/ int toCodePoint(char high, char low) {
        int offset = (high - MIN_HIGH_SURROGATE) * 1024 + (low - MIN_LOW_SURROGATE);
        return MIN_SUPPLEMENTARY_CODE_POINT + offset;
    }

    public static /*@ pure @*/ boolean isISOControl(char unit) {
        return unit < ' ' || 0x7F <= unit && unit < 0xA0;
    }

    public static /*@ pure @*/ boolean isSupplementaryCodePoint(int point) {
        return MAX_VALUE < point && point <= MAX_CODE_POINT;
    }

    public static /*@ pure @*/ int charCount(int point) { return point > MAX_VALUE ? 2 : 1; }
    public static char[] toChars(int point) { return toString(point).toCharArray(); }

    /*@ ensures \result != null && 0 <= point <= MAX_CODE_POINT;
      @ signals (IllegalArgumentException) point < 0 || point > MAX_CODE_POINT;
      @ guarantees strong; pure
      @*/
    public static String toString(int point) {
        if (point < 0 || point > MAX_CODE_POINT) {
            throw new IllegalArgumentException(
                "Not a valid Unicode code point: 0x" + Integer.toHexString(point).toUpperCase());
        }
        int offset = point - MIN_SUPPLEMENTARY_CODE_POINT;
        if (offset < 0) return "" + (char) point;
        return "" + (char) (MIN_HIGH_SURROGATE + offset / 1024)
            + (char) (MIN_LOW_SURROGATE + offset % 1024);
    }

    /*@ signals (RuntimeException) true; assignable units[*]; guarantees basic;
      @ retains \nothing;
      @*/
    public static int toChars(int codePoint, char[] units, int offset);
}
