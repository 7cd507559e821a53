package java.io;

public /*@ needs_no_closing @*/ class CharArrayReader extends Reader {
    /*@ ensures theRoot == this && \fresh(theStream);
      @ signals (NullPointerException) units == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public CharArrayReader(char[] units);

    //@ assignable consumed; guarantees nothrow;
    public void close();

    public int read(char[] units, int offset, int count) throws IOException;
}
