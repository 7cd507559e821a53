package java.io;

public /*@ needs_no_closing @*/ class ByteArrayOutputStream extends OutputStream {
    //@ ensures theRoot == this; assignable \nothing; guarantees nothrow;
    public ByteArrayOutputStream();

    /*@ ensures theRoot == this;
      @ signals (IllegalArgumentException) capacity < 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public ByteArrayOutputStream(int capacity);

    //@ assignable written; guarantees nothrow;
    public void write(int octet);

    /*@ signals (NullPointerException) octets == null;
      @ signals (IndexOutOfBoundsException) !(0 <= count && 0 <= offset <= octets.length - count);
      @ assignable written; guarantees strong;
      @*/
    public void write(byte[] octets, int offset, int count);

    //@ signals (NullPointerException) octets == null; assignable written; guarantees strong;
    public void writeBytes(byte[] octets);

    //@ assignable written; guarantees nothrow;
    public void reset();

    //@ ensures \result >= 0; guarantees nothrow; strictly_pure
    public int size();

    //@ ensures \result != null && \fresh(\result); assignable \nothing; guarantees nothrow;
    public byte[] toByteArray();

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public String toString();

    //@ assignable \nothing; guarantees nothrow;
    public void close() throws IOException;
}
