package java.lang;

import java.io.Serializable;

public final class StringBuffer extends AbstractStringBuilder
        implements Serializable, Comparable<StringBuffer>, CharSequence {
    public StringBuffer() { super(16); }
    public StringBuffer(int capacity) { super(capacity); }
    public StringBuffer(CharSequence text) { this(textOf(java.util.Objects.requireNonNull(text))); }

    public StringBuffer(String text) {
        super(Math.max(16, text.length() + 16));
        add(text);
    }

    public String toString() { return super.toString(); }
    public int compareTo(StringBuffer other) { return toString().compareTo(other.toString()); }
    public int indexOf(String part) { return toString().indexOf(part); }
    public int indexOf(String part, int from) { return toString().indexOf(part, from); }
    public int lastIndexOf(String part) { return toString().lastIndexOf(part); }
    public int lastIndexOf(String part, int from) { return toString().lastIndexOf(part, from); }

    public StringBuffer append(String text) { add(text); return this; }
    public StringBuffer append(Object value) { return append(String.valueOf(value)); }
    public StringBuffer append(CharSequence value) { return append(textOf(value)); }
    public StringBuffer append(StringBuffer value) { return append(String.valueOf(value)); }
    public StringBuffer append(char[] value) { return append(String.valueOf(value)); }
    public StringBuffer append(boolean value) { return append(String.valueOf(value)); }
    public StringBuffer append(char value) { return append(String.valueOf(value)); }
    public StringBuffer append(int value) { return append(String.valueOf(value)); }
    public StringBuffer append(long value) { return append(String.valueOf(value)); }
    public StringBuffer append(float value) { return append(String.valueOf(value)); }
    public StringBuffer append(double value) { return append(String.valueOf(value)); }
    public StringBuffer appendCodePoint(int point) { return append(Character.toString(point)); }

    public StringBuffer append(CharSequence text, int start, int end) {
        return append(slice(text, start, end));
    }

    public StringBuffer append(char[] text, int offset, int length) {
        return append(slice(new String(text), offset, offset + length));
    }

    public StringBuffer insert(int at, String text) { addAt(at, text); return this; }
    public StringBuffer insert(int at, Object value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, CharSequence text) { return insert(at, textOf(text)); }
    public StringBuffer insert(int at, char[] value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, boolean value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, char value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, int value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, long value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, float value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, double value) { return insert(at, String.valueOf(value)); }

    public StringBuffer replace(int start, int end, String text) {
        exchange(start, end, text);
        return this;
    }

    public StringBuffer delete(int start, int end) { return replace(start, end, ""); }
    public StringBuffer deleteCharAt(int index) { removeAt(index); return this; }
    public StringBuffer reverse() { turnAround(); return this; }

    // The JDK overrides these, so its class file would otherwise take their bodies away.
    public int length() { return super.length(); }
    public int capacity() { return super.capacity(); }
    public void ensureCapacity(int wanted) { super.ensureCapacity(wanted); }
    public char charAt(int index) { return super.charAt(index); }
    public void setCharAt(int index, char unit) { super.setCharAt(index, unit); }
    public void setLength(int length) { super.setLength(length); }
    public String substring(int start) { return super.substring(start); }
    public String substring(int start, int end) { return super.substring(start, end); }
    public CharSequence subSequence(int start, int end) { return super.substring(start, end); }
}
