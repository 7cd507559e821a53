package java.io;

public /*@ needs_no_closing @*/ class CharArrayWriter extends Writer {
    //@ ensures theRoot == this && \fresh(theStream); assignable \nothing; guarantees nothrow;
    public CharArrayWriter();

    /*@ signals (NullPointerException) units == null;
      @ signals (IndexOutOfBoundsException) !(0 <= count && 0 <= offset <= units.length - count);
      @ assignable written; guarantees strong;
      @ calls \nothing; retains \nothing;
      @*/
    public void write(char[] units, int offset, int count);

    //@ ensures \result != null && \fresh(\result); assignable \nothing; guarantees nothrow;
    public char[] toCharArray();

    //@ assignable \nothing; guarantees nothrow;
    public void flush();

    //@ assignable \nothing; guarantees nothrow;
    public void close();
}
