package java.io;

public /*@ needs_no_closing @*/ class StringWriter extends Writer {
    //@ ensures theRoot == this && \fresh(theStream); assignable \nothing; guarantees nothrow;
    public StringWriter();

    /*@ ensures theRoot == this && \fresh(theStream);
      @ signals (IllegalArgumentException) capacity < 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public StringWriter(int capacity);

    //@ assignable written; guarantees nothrow;
    public void write(int unit);

    //@ assignable written; guarantees nothrow;
    public void write(String text);

    /*@ signals (NullPointerException) units == null;
      @ signals (IndexOutOfBoundsException) !(0 <= count && 0 <= offset <= units.length - count);
      @ assignable written; guarantees strong;
      @*/
    public void write(char[] units, int offset, int count);

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public String toString();

    //@ assignable \nothing; guarantees nothrow;
    public void flush();

    //@ assignable \nothing; guarantees nothrow;
    public void close() throws IOException;
}
