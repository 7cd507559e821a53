package java.io;

public /*@ needs_no_closing @*/ class ByteArrayInputStream extends InputStream {
    /*@ ensures theRoot == this && octets != null;
      @ signals (NullPointerException) octets == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public ByteArrayInputStream(byte[] octets);

    /*@ ensures theRoot == this && octets != null;
      @ signals (NullPointerException) octets == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public ByteArrayInputStream(byte[] octets, int offset, int count);

    /*@ ensures -1 <= \result <= 255;
      @ signals_only ArrayIndexOutOfBoundsException; assignable consumed; guarantees basic;
      @*/
    public int read();

    //@ assignable \nothing; guarantees nothrow;
    public void close() throws IOException;
}
