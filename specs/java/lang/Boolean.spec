package java.lang;

import java.io.Serializable;

//@ immutable
public final class Boolean implements Serializable, Comparable<Boolean> {
    public static final Boolean TRUE = new Boolean(true);
    public static final Boolean FALSE = new Boolean(false);
    public static final Class<Boolean> TYPE = boolean.class;

    private final boolean value;

    public Boolean(boolean value) { this.value = value; }
    public Boolean(String text) { this(parseBoolean(text)); }

    //@ ensures \result != null && \result == (value ? TRUE : FALSE) && \result.value == value;
    //@ guarantees nothrow; pure
    public static Boolean valueOf(boolean value) { return value ? TRUE : FALSE; }

    public static Boolean valueOf(String text) { return valueOf(parseBoolean(text)); }

    public static /*@ pure @*/ boolean parseBoolean(String text) {
        return "true".equalsIgnoreCase(text);
    }

    public static /*@ pure @*/ String toString(boolean value) { return value ? "true" : "false"; }
    public static /*@ pure @*/ int hashCode(boolean value) { return value ? 1231 : 1237; }

    public static /*@ pure @*/ boolean logicalAnd(boolean left, boolean right) {
        return left & right;
    }

    public static /*@ pure @*/ boolean logicalOr(boolean left, boolean right) {
        return left | right;
    }

    public static /*@ pure @*/ boolean logicalXor(boolean left, boolean right) {
        return left ^ right;
    }

    public static /*@ pure @*/ int compare(boolean left, boolean right) {
        return (left ? 1 : 0) - (right ? 1 : 0);
    }

    public /*@ pure @*/ boolean booleanValue() { return value; }
    public String toString() { return toString(value); }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Boolean other) { return compare(value, other.value); }

    public boolean equals(Object other) {
        return other instanceof Boolean && value == ((Boolean) other).value;
    }
}
