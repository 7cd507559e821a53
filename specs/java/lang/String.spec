package java.lang;

import java.io.Serializable;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.function.Function;
import surety.NamedCharset;

//@ immutable
public final class String implements Serializable, Comparable<String>, CharSequence {
    // The interpreter sets both in the strings that it makes. Contracts speak only of `length`.
    private final char[] value;
    private final int length;

    //@ ensures length == 0; guarantees nothrow; pure
    public String() { this(""); }

    //@ ensures original != null && length == original.length;
    //@ signals (NullPointerException) original == null; guarantees strong; pure
    public String(String original) {
        value = original.value;
        length = original.length;
    }

    public String(char[] units) { this(units, 0, units.length); }
    public String(StringBuilder builder) { this(builder.toString()); }

    /*@ ensures units != null && 0 <= count && 0 <= offset <= units.length - count
      @     && length == count;
      @ signals (NullPointerException) units == null;
      @ signals (StringIndexOutOfBoundsException) units != null
      @     && !(0 <= count && 0 <= offset <= units.length - count);
      @ guarantees strong; pure
      @ retains \nothing;
      @*/
    public String(char[] units, int offset, int count) {
        if (count < 0 || offset < 0 || offset > units.length - count) {
            throw new StringIndexOutOfBoundsException(
                "offset " + offset + ", count " + count + ", length " + units.length);
        }
        value = new char[count];
        length = count;
        System.arraycopy(units, offset, value, 0, count);
    }

    //@ ensures octets != null;
    //@ signals (NullPointerException) octets == null; guarantees strong; pure
    //@ retains \nothing;
    public String(byte[] octets) { this(decode(octets.clone())); }

    /*@ ensures octets != null && charset != null;
      @ signals (NullPointerException) octets == null || charset == null; guarantees strong; pure
      @ retains \nothing;
      @*/
    public String(byte[] octets, Charset charset) { this(octets, 0, octets.length, charset); }

    /*@ signals (NullPointerException) octets == null || charset == null;
      @ signals (IndexOutOfBoundsException) !(0 <= count && 0 <= offset <= octets.length - count);
      @ guarantees strong; pure
      @ retains \nothing;
      @*/
    public String(byte[] octets, int offset, int count, Charset charset) {
        this(decode(NamedCharset.inUtf8(slice(octets, offset, count), charset)));
    }

    public static String valueOf(Object object) {
        if (object instanceof String) return (String) object;
        return object == null ? "null" : object.toString();
    }

    public static /*@ pure @*/ String valueOf(boolean value) { return value ? "true" : "false"; }
    public static /*@ pure @*/ String valueOf(char value) { return "" + value; }
    public static /*@ pure @*/ String valueOf(int value) { return "" + value; }
    public static /*@ pure @*/ String valueOf(long value) { return "" + value; }
    public static /*@ pure @*/ String valueOf(float value) { return "" + value; }
    public static /*@ pure @*/ String valueOf(double value) { return "" + value; }
    public static String valueOf(char[] units) { return new String(units); }
    public static String copyValueOf(char[] units) { return new String(units); }

    public static String valueOf(char[] units, int offset, int count) {
        return new String(units, offset, count);
    }

    // Characters.

    //@ ensures \result == length && length >= 0; guarantees nothrow; pure
    public int length() { return length; }

    public /*@ pure @*/ boolean isEmpty() { return length() == 0; }

    /*@ ensures 0 <= index < length;
      @ signals (StringIndexOutOfBoundsException) !(0 <= index < length);
      @ accessible \nothing; guarantees strong; pure
      @*/
    public char charAt(int index) {
        if (index < 0 || index >= length) throw new StringIndexOutOfBoundsException(index);
        return value[index];
    }

    /*@ ensures 0 <= index < length && 0 <= \result <= Character.MAX_CODE_POINT;
      @ signals (StringIndexOutOfBoundsException) !(0 <= index < length);
      @ accessible \nothing; guarantees strong; pure
      @*/
    public int codePointAt(int index) {
        checkIndex(index, length);
        boolean isPair =
            index + 1 < length && Character.isSurrogatePair(value[index], value[index + 1]);
        return isPair ? Character.toCodePoint(value[index], value[index + 1]) : value[index];
    }

    //@ ensures \result >= 0; signals (IndexOutOfBoundsException) !(0 <= begin <= end <= length);
    //@ guarantees strong; pure
    public int codePointCount(int begin, int end) {
        if (begin < 0 || begin > end || end > length) throw new IndexOutOfBoundsException();
        int count = 0;
        for (int at = begin; at < end; at += Character.charCount(codePointAt(at))) count++;
        return count;
    }

    //@ ensures \result != null && \fresh(\result) && \result.length == length;
    //@ guarantees nothrow; pure
    public char[] toCharArray() { return value.clone(); }

    /*@ signals (NullPointerException) target == null;
      @ signals (IndexOutOfBoundsException)
      @     !(0 <= begin <= end <= length && 0 <= to <= target.length - (end - begin));
      @ assignable target[to..to + end - begin - 1]; guarantees strong;
      @ retains \nothing;
      @*/
    public void getChars(int begin, int end, char[] target, int to) {
        checkRange(begin, end, length);
        if (to < 0 || to > target.length - (end - begin)) {
            throw new StringIndexOutOfBoundsException(
                "offset " + to + ", count " + (end - begin) + ", length " + target.length);
        }
        System.arraycopy(value, begin, target, to, end - begin);
    }

    // The default charset is taken to be UTF-8.
    //@ ensures \result != null && \fresh(\result); guarantees nothrow; pure
    public native byte[] getBytes();

    //@ ensures charset != null && \result != null && \fresh(\result);
    //@ signals (NullPointerException) charset == null; guarantees strong; pure
    public byte[] getBytes(Charset charset) { return NamedCharset.inUtf8(getBytes(), charset); }

    //@ ensures charset != null && \result != null && \fresh(\result);
    //@ signals (NullPointerException) charset == null; guarantees strong; pure
    public byte[] getBytes(String charset) throws UnsupportedEncodingException {
        return getBytes(Charset.forName(charset.toString()));
    }

    private static byte[] slice(byte[] octets, int offset, int count) {
        if (offset > octets.length - count || offset < 0 || count < 0) {
            throw new StringIndexOutOfBoundsException(
                "offset " + offset + ", count " + count + ", length " + octets.length);
        }
        byte[] part = new byte[count];
        System.arraycopy(octets, offset, part, 0, count);
        return part;
    }

    private static native String decode(byte[] octets);

    // Comparison.

    public /*@ pure @*/ String toString() { return this; }

    //@ ensures \result != null && \result.length == length; guarantees nothrow; pure
    public native String intern();

    /** A number for a plain key. Two have the same exactly if they are equal. */
    //@ static model \bigint theKeyOf(Object key);

    /*@ ensures \result == (theKeyOf(other) == theKeyOf(this));
      @ ensures \result ==> other instanceof String && ((String) other).length == length;
      @ ensures length == 0 && other instanceof String && ((String) other).length == 0 ==> \result;
      @ accessible \nothing; guarantees nothrow; pure keyed
      @ retains \nothing;
      @*/
    public boolean equals(Object other) {
        return other instanceof String && ((String) other).length == length
            && startsWith((String) other);
    }

    //@ ensures \result ==> other != null && other.length == length; guarantees nothrow; pure
    public boolean equalsIgnoreCase(String other) {
        return other != null && other.length == length && compareToIgnoreCase(other) == 0;
    }

    public boolean contentEquals(CharSequence other) { return equals(other.toString()); }

    //@ accessible \nothing; guarantees nothrow; pure
    public int hashCode() {
        int hash = 0;
        for (char unit : value) hash = 31 * hash + unit;
        return hash;
    }

    //@ ensures other != null && (other == this ==> \result == 0);
    //@ signals (NullPointerException) other == null; guarantees strong; pure
    public int compareTo(String other) { return compare(other, false); }

    //@ ensures other != null;
    //@ signals (NullPointerException) other == null; guarantees strong; pure
    public int compareToIgnoreCase(String other) { return compare(other, true); }

    private int compare(String other, boolean ignoresCase) {
        for (int at = 0; at < Math.min(length, other.length); at++) {
            int gap =
                ignoresCase ? fold(value[at]) - fold(other.value[at]) : value[at] - other.value[at];
            if (gap != 0) return gap;
        }
        return length - other.length;
    }

    private static char fold(char unit) {
        return Character.toLowerCase(Character.toUpperCase(unit));
    }

    // Searching.

    //@ ensures \result ==> part != null && 0 <= offset <= length - part.length;
    //@ signals (NullPointerException) part == null; guarantees strong; pure
    public boolean startsWith(String part, int offset) {
        if (offset < 0 || offset > length - part.length) return false;
        for (int at = 0; at < part.length; at++) {
            if (value[offset + at] != part.value[at]) return false;
        }
        return true;
    }

    //@ signals (NullPointerException) other == null; guarantees strong; pure
    public boolean regionMatches(boolean ignoresCase, int from, String other, int to, int count) {
        if (from < 0 || to < 0 || (long) from + count > length
            || (long) to + count > other.length) {
            return false;
        }
        if (count <= 0) return true;
        String region = other.substring(to, to + count);
        return substring(from, from + count).compare(region, ignoresCase) == 0;
    }

    public /*@ pure @*/ boolean regionMatches(int from, String other, int to, int count) {
        return regionMatches(false, from, other, to, count);
    }

    public /*@ pure @*/ boolean startsWith(String part) { return startsWith(part, 0); }

    public /*@ pure @*/ boolean endsWith(String part) {
        return startsWith(part, length() - part.length());
    }

    public /*@ pure @*/ boolean contains(CharSequence part) {
        return indexOf(part.toString()) >= 0;
    }

    public /*@ pure @*/ int indexOf(int point) { return indexOf(point, 0); }
    public /*@ pure @*/ int indexOf(String part) { return indexOf(part, 0); }
    public /*@ pure @*/ int lastIndexOf(int point) { return lastIndexOf(point, length()); }
    public /*@ pure @*/ int lastIndexOf(String part) { return lastIndexOf(part, length()); }

    //@ ensures \result == -1 || 0 <= \result < length && \result >= from; guarantees nothrow; pure
    public int indexOf(int point, int from) {
        return isCodePoint(point) ? indexOf(Character.toString(point), from) : -1;
    }

    //@ ensures \result == -1 || 0 <= \result < length && \result <= from; guarantees nothrow; pure
    public int lastIndexOf(int point, int from) {
        return isCodePoint(point) ? lastIndexOf(Character.toString(point), from) : -1;
    }

    private static boolean isCodePoint(int point) {
        return point >= 0 && point <= Character.MAX_CODE_POINT;
    }

    /*@ ensures part != null && (\result == -1 || 0 <= \result <= length - part.length);
      @ ensures \result == -1 || \result >= from || \result == length;
      @ signals (NullPointerException) part == null; guarantees strong; pure
      @*/
    public int indexOf(String part, int from) {
        for (int at = Math.max(0, Math.min(from, length)); at <= length - part.length; at++) {
            if (startsWith(part, at)) return at;
        }
        return -1;
    }

    //@ ensures part != null && (\result == -1 || 0 <= \result <= length - part.length);
    //@ signals (NullPointerException) part == null; guarantees strong; pure
    public int lastIndexOf(String part, int from) {
        for (int at = Math.min(from, length - part.length); at >= 0; at--) {
            if (startsWith(part, at)) return at;
        }
        return -1;
    }

    // New strings.

    /*@ ensures 0 <= begin <= end <= length && \result != null && \result.length == end - begin;
      @ signals (StringIndexOutOfBoundsException) !(0 <= begin <= end <= length);
      @ guarantees strong; pure
      @*/
    public String substring(int begin, int end) {
        checkRange(begin, end, length);
        if (end - begin == length) return this;
        return begin == end ? "" : new String(value, begin, end - begin);
    }

    public /*@ pure @*/ String substring(int begin) { return substring(begin, length()); }

    public /*@ pure @*/ CharSequence subSequence(int begin, int end) {
        return substring(begin, end);
    }

    //@ ensures other != null && \result != null && \result.length == length + other.length;
    //@ signals (NullPointerException) other == null; guarantees strong; pure
    public String concat(String other) { return other.length == 0 ? this : this + other; }

    //@ ensures count >= 0 && \result != null; signals (IllegalArgumentException) count < 0;
    //@ guarantees strong; pure
    public String repeat(int count) {
        if (count < 0) throw new IllegalArgumentException("count is negative: " + count);
        if (count <= 1) return count == 1 ? this : "";
        String half = repeat(count / 2);
        return half + half + repeat(count % 2);
    }

    //@ ensures \result != null && 0 <= \result.length <= length; guarantees nothrow; pure
    public String trim() {
        int begin = 0;
        int end = length;
        while (begin < end && value[begin] <= ' ') begin++;
        while (begin < end && value[end - 1] <= ' ') end--;
        return substring(begin, end);
    }

    //@ ensures \result != null && 0 <= \result.length <= length; guarantees nothrow; pure
    public String stripLeading() {
        int begin = 0;
        while (begin < length && Character.isWhitespace(value[begin])) begin++;
        return substring(begin);
    }

    //@ ensures \result != null && 0 <= \result.length <= length; guarantees nothrow; pure
    public String stripTrailing() {
        int end = length;
        while (end > 0 && Character.isWhitespace(value[end - 1])) end--;
        return substring(0, end);
    }

    public /*@ pure @*/ String strip() { return stripLeading().stripTrailing(); }
    public /*@ pure @*/ boolean isBlank() { return stripLeading().isEmpty(); }

    //@ ensures \result != null; guarantees nothrow; pure
    public String toUpperCase() { return replace("\u00DF", "SS").inCase(true); }

    //@ ensures \result != null; guarantees nothrow; pure
    public String toLowerCase() { return inCase(false); }

    //@ ensures locale != null && \result != null;
    //@ signals (NullPointerException) locale == null; guarantees strong; pure
    public String toUpperCase(Locale locale) {
        if (locale == null) throw new NullPointerException();
        return toUpperCase();
    }

    //@ ensures locale != null && \result != null;
    //@ signals (NullPointerException) locale == null; guarantees strong; pure
    public String toLowerCase(Locale locale) {
        if (locale == null) throw new NullPointerException();
        return toLowerCase();
    }

    private String inCase(boolean isUpper) {
        StringBuilder changed = new StringBuilder();
        for (int at = 0; at < length; at += Character.charCount(codePointAt(at))) {
            int point = codePointAt(at);
            changed.appendCodePoint(
                isUpper ? Character.toUpperCase(point) : Character.toLowerCase(point));
        }
        return contentEquals(changed) ? this : changed.toString();
    }

    //@ ensures \result != null && \result.length == length; guarantees nothrow; pure
    public String replace(char old, char replacement) {
        return replace("" + old, "" + replacement);
    }

    public String replace(CharSequence old, CharSequence replacement) {
        return replaceEach(old.toString(), replacement.toString());
    }

    //@ ensures \result != null; signals (NullPointerException) old == null || replacement == null;
    //@ guarantees strong; pure
    private String replaceEach(String old, String replacement) {
        if (indexOf(old) < 0) return this;
        StringBuilder changed = new StringBuilder();
        int at = 0;
        while (at <= length) {
            boolean isMatch = startsWith(old, at);
            if (isMatch) changed.append(replacement);
            if ((!isMatch || old.isEmpty()) && at < length) changed.append(value[at]);
            at += isMatch ? Math.max(1, old.length) : 1;
        }
        return changed.toString();
    }

    //@ ensures \result != null; signals_only RuntimeException, Error;
    //@ assignable \nothing; guarantees strong; callback
    //@ calls separator.toString, \held(parts).toString; retains \nothing;
    public static String join(CharSequence separator, CharSequence... parts) {
        String between = separator.toString();
        StringBuilder joined = new StringBuilder();
        for (int at = 0; at < parts.length; at++) {
            joined.append(at > 0 ? between : "").append(parts[at]);
        }
        return joined.toString();
    }

    public static String join(CharSequence separator, Iterable<? extends CharSequence> parts) {
        String between = separator.toString();
        String joined = null;
        for (CharSequence part : parts) joined = (joined == null ? "" : joined + between) + part;
        return joined == null ? "" : joined;
    }

    //@ ensures \result != null; signals_only RuntimeException, Error;
    //@ assignable \nothing; guarantees strong; callback
    //@ calls \held(arguments).{toString, hashCode, getMessage, getLocalizedMessage, formatTo};
    //@ retains \nothing;
    public static String format(String format, Object... arguments) {
        return new Formatting(format, arguments).finish();
    }

    //@ ensures \result != null; signals_only RuntimeException, Error;
    //@ assignable \nothing; guarantees strong; callback
    //@ calls \held(arguments).{toString, hashCode, getMessage, getLocalizedMessage, formatTo};
    //@ retains \nothing;
    public static String format(Locale locale, String format, Object... arguments) {
        return format(format, arguments);
    }

    public <R> R transform(Function<? super String, ? extends R> step) { return step.apply(this); }
    public String formatted(Object... arguments) { return format(this, arguments); }

    // Regular expressions. A malformed one raises an IllegalArgumentException.

    //@ signals (NullPointerException) regex == null; signals (IllegalArgumentException) true;
    //@ guarantees strong; pure
    public boolean matches(String regex) { return Matching.isWhole(regex, this); }

    public String[] split(String regex) { return split(regex, 0); }

    public String replaceAll(String regex, String template) {
        return substitute(regex, template, true);
    }

    public String replaceFirst(String regex, String template) {
        return substitute(regex, template, false);
    }

    /*@ ensures \result != null && \fresh(\result) && \nonnullelements(\result);
      @ signals (NullPointerException) regex == null; signals (IllegalArgumentException) true;
      @ guarantees strong; pure
      @*/
    public String[] split(String regex, int limit) { return Matching.split(regex, this, limit); }

    /*@ ensures \result != null;
      @ signals (NullPointerException) regex == null || template == null;
      @ signals (IllegalArgumentException) true; signals (IndexOutOfBoundsException) true;
      @ guarantees strong; pure
      @*/
    private String substitute(String regex, String template, boolean isRepeated) {
        return Matching.substitute(regex, this, template, isRepeated);
    }

    static void checkIndex(int index, int length) {
        if (index < 0 || index >= length) {
            throw new StringIndexOutOfBoundsException("index " + index + ", length " + length);
        }
    }

    private static void checkRange(int begin, int end, int length) {
        if (begin < 0 || begin > end || end > length) {
            throw new StringIndexOutOfBoundsException(
                "begin " + begin + ", end " + end + ", length " + length);
        }
    }
}
