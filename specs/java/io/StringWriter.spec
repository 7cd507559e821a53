package java.io;

public /*@ needs_no_closing @*/ class StringWriter extends Writer {
    private final StringBuffer held = new StringBuffer();

    /*@ ensures theRoot == this && \fresh(theStream) && \fresh(theBuffer);
      @  assignable \nothing; guarantees nothrow;
      @*/
    public StringWriter() { }

    /*@ ensures theRoot == this && \fresh(theStream) && \fresh(theBuffer);
      @ signals (IllegalArgumentException) capacity < 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public StringWriter(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Negative buffer size");
    }

    //@ assignable written; guarantees nothrow;
    public void write(int unit) { held.append((char) unit); }

    //@ assignable written; guarantees nothrow;
    public void write(String text) { held.append(text); }

    /*@ signals (NullPointerException) units == null;
      @ signals (IndexOutOfBoundsException) !(0 <= count && 0 <= offset <= units.length - count);
      @ assignable written; guarantees strong;
      @ calls \nothing; retains \nothing;
      @*/
    public void write(char[] units, int offset, int count) {
        held.append(new String(units, offset, count));
    }

    //@ ensures \result == theBuffer && \result != null; guarantees nothrow; strictly_pure
    //@ calls \nothing;
    public StringBuffer getBuffer() { return held; }

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public String toString() { return held.toString(); }

    //@ assignable \nothing; guarantees nothrow;
    public void flush() { }

    //@ assignable \nothing; guarantees nothrow;
    public void close() throws IOException { }

    public void write(String text, int offset, int count) {
        held.append(text.substring(offset, offset + count));
    }
}
