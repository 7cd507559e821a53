package java.io;

public /*@ needs_no_closing @*/ class StringReader extends Reader {
    /*@ ensures theRoot == this && \fresh(theStream);
      @ signals (NullPointerException) text == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public StringReader(String text);

    //@ assignable consumed; guarantees nothrow;
    public void close();

    public int read(char[] units, int offset, int count) throws IOException;
}
