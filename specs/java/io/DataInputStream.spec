package java.io;

public class DataInputStream extends FilterInputStream {
    /*@ ensures this.in == in && theRoot == in.theRoot;
      @ signals (NullPointerException) in == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public DataInputStream(InputStream in) { super(in); }

    /*@ signals (NullPointerException) in == null;
      @ assignable consumed, theRoot.consumed; guarantees basic;
      @*/
    public final boolean readBoolean() throws IOException { return take(1) != 0; }

    /*@ signals (NullPointerException) in == null;
      @ assignable consumed, theRoot.consumed; guarantees basic;
      @*/
    public final byte readByte() throws IOException { return (byte) take(1); }

    /*@ signals (NullPointerException) in == null;
      @ assignable consumed, theRoot.consumed; guarantees basic;
      @*/
    public final short readShort() throws IOException { return (short) take(2); }

    /*@ signals (NullPointerException) in == null;
      @ assignable consumed, theRoot.consumed; guarantees basic;
      @*/
    public final char readChar() throws IOException { return (char) take(2); }

    /*@ signals (NullPointerException) in == null;
      @ assignable consumed, theRoot.consumed; guarantees basic;
      @*/
    public final int readInt() throws IOException { return (int) take(4); }

    /*@ signals (NullPointerException) in == null;
      @ assignable consumed, theRoot.consumed; guarantees basic;
      @*/
    public final long readLong() throws IOException { return take(8); }

    /*@ signals (NullPointerException) in == null;
      @ assignable consumed, theRoot.consumed; guarantees basic;
      @*/
    public final float readFloat() throws IOException;

    /*@ signals (NullPointerException) in == null;
      @ assignable consumed, theRoot.consumed; guarantees basic;
      @*/
    public final double readDouble() throws IOException;

    /*@ ensures 0 <= \result <= 255;
      @ signals (NullPointerException) in == null;
      @ assignable consumed, theRoot.consumed; guarantees basic;
      @*/
    public final int readUnsignedByte() throws IOException { return (int) take(1); }

    /*@ ensures 0 <= \result <= 65535;
      @ signals (NullPointerException) in == null;
      @ assignable consumed, theRoot.consumed; guarantees basic;
      @*/
    public final int readUnsignedShort() throws IOException { return (int) take(2); }

    /*@ ensures \result != null;
      @ signals (NullPointerException) in == null;
      @ assignable consumed, theRoot.consumed; guarantees basic;
      @*/
    public final String readUTF() throws IOException;

    /*@ signals (NullPointerException) octets == null || in == null;
      @ assignable consumed, theRoot.consumed, octets[*]; guarantees basic;
      @*/
    public final void readFully(byte[] octets) throws IOException;

    private long take(int count) throws IOException {
        long value = 0;
        for (int octet; count > 0; count--) {
            if ((octet = in.read()) < 0) throw new EOFException();
            value = value << 8 | octet;
        }
        return value;
    }
}
