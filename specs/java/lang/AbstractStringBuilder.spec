package java.lang;

/** What StringBuilder and StringBuffer share. For the prover, `units` stands for the contents. */
abstract class AbstractStringBuilder implements Appendable, CharSequence {
    char[] units;
    int count;

    //@ ensures count == 0 && capacity >= 0; signals (NegativeArraySizeException) capacity < 0;
    //@ guarantees strong; pure
    AbstractStringBuilder(int capacity) { units = new char[capacity]; }

    //@ ensures \result == count && count >= 0; guarantees nothrow; pure
    public int length() { return count; }

    //@ ensures \result != null && \result.length() == count; guarantees nothrow; pure
    public String toString() { return new String(units, 0, count); }

    //@ ensures \result >= count; assignable \nothing; guarantees nothrow;
    public int capacity() { return units.length; }

    //@ assignable units; guarantees nothrow;
    public void ensureCapacity(int wanted) {
        if (wanted <= units.length) return;
        char[] larger = new char[Math.max(wanted, 2 * units.length + 2)];
        System.arraycopy(units, 0, larger, 0, count);
        units = larger;
    }

    //@ ensures 0 <= index < count;
    //@ signals (StringIndexOutOfBoundsException) !(0 <= index < count); guarantees strong; pure
    public char charAt(int index) {
        String.checkIndex(index, count);
        return units[index];
    }

    //@ ensures 0 <= index < count; signals (StringIndexOutOfBoundsException) !(0 <= index < count);
    //@ assignable units; guarantees strong;
    public void setCharAt(int index, char unit) {
        String.checkIndex(index, count);
        units[index] = unit;
    }

    //@ ensures count == length && length >= 0;
    //@ signals (StringIndexOutOfBoundsException) length < 0;
    //@ assignable units, count; guarantees strong;
    public void setLength(int length) {
        if (length < 0) throw new StringIndexOutOfBoundsException(length);
        ensureCapacity(length);
        while (count < length) units[count++] = 0;
        count = length;
    }

    /*@ ensures 0 <= start <= end <= count && \result != null && \result.length() == end - start;
      @ signals (StringIndexOutOfBoundsException) !(0 <= start <= end <= count);
      @ guarantees strong; pure
      @*/
    public String substring(int start, int end) {
        checkRange(start, end);
        return new String(units, start, end - start);
    }

    public String substring(int start) { return substring(start, length()); }
    public CharSequence subSequence(int start, int end) { return substring(start, end); }

    //@ ensures count == \old(count) + (text == null ? 4 : text.length());
    //@ assignable units, count; guarantees nothrow;
    final void add(String text) { splice(count, count, text == null ? "null" : text); }

    /*@ ensures 0 <= offset <= \old(count)
      @     && count == \old(count) + (text == null ? 4 : text.length());
      @ signals (StringIndexOutOfBoundsException) !(0 <= offset <= count);
      @ assignable units, count; guarantees strong;
      @*/
    final void addAt(int offset, String text) {
        if (offset < 0 || offset > count) {
            throw new StringIndexOutOfBoundsException("offset " + offset + ", length " + count);
        }
        splice(offset, offset, text == null ? "null" : text);
    }

    /*@ ensures 0 <= start <= end && start <= \old(count) && text != null;
      @ ensures count == start + text.length() + (end < \old(count) ? \old(count) - end : 0);
      @ signals (StringIndexOutOfBoundsException) !(0 <= start <= end && start <= count);
      @ signals (NullPointerException) text == null;
      @ assignable units, count; guarantees strong;
      @*/
    final void exchange(int start, int end, String text) {
        checkRange(start, Math.min(end, count));
        splice(start, Math.min(end, count), text);
    }

    final void removeAt(int index) {
        charAt(index);
        exchange(index, index + 1, "");
    }

    // A surrogate pair keeps its order.
    //@ assignable units; guarantees nothrow;
    final void turnAround() {
        String before = toString();
        for (int at = 0; at < count; ) {
            int next = at + Character.charCount(before.codePointAt(at));
            before.getChars(at, next, units, count - next);
            at = next;
        }
    }

    /** Builders do not ask any other sequence for its `toString`. */
    static String textOf(CharSequence text) {
        if (text == null || text instanceof String || text instanceof AbstractStringBuilder) {
            return String.valueOf(text);
        }
        char[] read = new char[text.length()];
        for (int at = 0; at < read.length; at++) read[at] = text.charAt(at);
        return new String(read);
    }

    static String slice(CharSequence text, int start, int end) {
        String whole = textOf(text);
        if (0 <= start && start <= end && end <= whole.length()) return whole.substring(start, end);
        throw new IndexOutOfBoundsException(
            "start " + start + ", end " + end + ", length " + whole.length());
    }

    private void splice(int start, int end, String text) {
        int added = text.length();
        ensureCapacity(count + added - (end - start));
        if (end < count) System.arraycopy(units, end, units, start + added, count - end);
        if (added == 1) units[start] = text.charAt(0);
        else text.getChars(0, added, units, start);
        count += added - (end - start);
    }

    private void checkRange(int start, int end) {
        if (start < 0 || start > end || end > count) {
            throw new StringIndexOutOfBoundsException(
                "start " + start + ", end " + end + ", length " + count);
        }
    }
}
