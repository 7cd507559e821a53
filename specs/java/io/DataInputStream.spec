package java.io;

public class DataInputStream extends FilterInputStream {
    /*@ ensures this.in == in && theRoot == in.theRoot;
      @ signals (NullPointerException) in == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public DataInputStream(InputStream in);

    //@ signals_only IOException; assignable consumed, theRoot.consumed; guarantees basic;
    public final boolean readBoolean() throws IOException;

    //@ signals_only IOException; assignable consumed, theRoot.consumed; guarantees basic;
    public final byte readByte() throws IOException;

    //@ signals_only IOException; assignable consumed, theRoot.consumed; guarantees basic;
    public final short readShort() throws IOException;

    //@ signals_only IOException; assignable consumed, theRoot.consumed; guarantees basic;
    public final char readChar() throws IOException;

    //@ signals_only IOException; assignable consumed, theRoot.consumed; guarantees basic;
    public final int readInt() throws IOException;

    //@ signals_only IOException; assignable consumed, theRoot.consumed; guarantees basic;
    public final long readLong() throws IOException;

    //@ signals_only IOException; assignable consumed, theRoot.consumed; guarantees basic;
    public final float readFloat() throws IOException;

    //@ signals_only IOException; assignable consumed, theRoot.consumed; guarantees basic;
    public final double readDouble() throws IOException;

    //@ ensures 0 <= \result <= 255; assignable consumed, theRoot.consumed; guarantees basic;
    public final int readUnsignedByte() throws IOException;

    //@ ensures 0 <= \result <= 65535; assignable consumed, theRoot.consumed; guarantees basic;
    public final int readUnsignedShort() throws IOException;

    //@ ensures \result != null; assignable consumed, theRoot.consumed; guarantees basic;
    public final String readUTF() throws IOException;

    /*@ signals (NullPointerException) octets == null;
      @ assignable consumed, theRoot.consumed, octets[*]; guarantees basic;
      @*/
    public final void readFully(byte[] octets) throws IOException;
}
