package java.io;

public class BufferedInputStream extends FilterInputStream {
    //@ ensures this.in == in && theRoot == in.theRoot; assignable \nothing; guarantees nothrow;
    //@ calls \nothing;
    public BufferedInputStream(InputStream in) { super(in); }

    /*@ ensures this.in == in && theRoot == in.theRoot;
      @ signals (IllegalArgumentException) size <= 0;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public BufferedInputStream(InputStream in, int size) {
        super(in);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
    }

    public int read() throws IOException { return source().read(); }

    public int read(byte[] octets, int offset, int count) throws IOException {
        return source().read(octets, offset, count);
    }

    /*@ signals_only IOException; assignable in, consumed, theRoot.consumed; guarantees basic;
      @*/
    public void close() throws IOException {
        InputStream closing = in;
        in = null;
        if (closing != null) closing.close();
    }

    private InputStream source() throws IOException {
        if (in == null) throw new IOException("Stream closed");
        return in;
    }
}
