package java.lang;

import java.io.Serializable;

public final class StringBuilder extends AbstractStringBuilder
        implements Serializable, Comparable<StringBuilder>, CharSequence {
    public StringBuilder() { super(16); }
    public StringBuilder(int capacity) { super(capacity); }
    public StringBuilder(CharSequence text) { this(textOf(java.util.Objects.requireNonNull(text))); }

    public StringBuilder(String text) {
        super(Math.max(16, text.length() + 16));
        add(text);
    }

    public String toString() { return super.toString(); }
    public int compareTo(StringBuilder other) { return toString().compareTo(other.toString()); }
    public int indexOf(String part) { return toString().indexOf(part); }
    public int indexOf(String part, int from) { return toString().indexOf(part, from); }
    public int lastIndexOf(String part) { return toString().lastIndexOf(part); }
    public int lastIndexOf(String part, int from) { return toString().lastIndexOf(part, from); }

    public StringBuilder append(String text) { add(text); return this; }
    public StringBuilder append(Object value) { return append(String.valueOf(value)); }
    public StringBuilder append(CharSequence value) { return append(textOf(value)); }
    public StringBuilder append(StringBuffer value) { return append(String.valueOf(value)); }
    public StringBuilder append(char[] value) { return append(String.valueOf(value)); }
    public StringBuilder append(boolean value) { return append(String.valueOf(value)); }
    public StringBuilder append(char value) { return append(String.valueOf(value)); }
    public StringBuilder append(int value) { return append(String.valueOf(value)); }
    public StringBuilder append(long value) { return append(String.valueOf(value)); }
    public StringBuilder append(float value) { return append(String.valueOf(value)); }
    public StringBuilder append(double value) { return append(String.valueOf(value)); }
    public StringBuilder appendCodePoint(int point) { return append(Character.toString(point)); }

    public StringBuilder append(CharSequence text, int start, int end) {
        return append(slice(text, start, end));
    }

    public StringBuilder append(char[] text, int offset, int length) {
        return append(slice(new String(text), offset, offset + length));
    }

    public StringBuilder insert(int at, String text) { addAt(at, text); return this; }
    public StringBuilder insert(int at, Object value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, CharSequence text) { return insert(at, textOf(text)); }
    public StringBuilder insert(int at, char[] value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, boolean value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, char value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, int value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, long value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, float value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, double value) { return insert(at, String.valueOf(value)); }

    public StringBuilder replace(int start, int end, String text) {
        exchange(start, end, text);
        return this;
    }

    public StringBuilder delete(int start, int end) { return replace(start, end, ""); }
    public StringBuilder deleteCharAt(int index) { removeAt(index); return this; }
    public StringBuilder reverse() { turnAround(); return this; }
}
