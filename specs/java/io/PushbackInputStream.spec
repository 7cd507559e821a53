package java.io;

import java.util.Objects;

public class PushbackInputStream extends FilterInputStream {
    private final byte[] held;
    private int first; // of the bytes that have been pushed back, which end with the array

    /*@ ensures this.in == in && theRoot == in.theRoot;
      @ signals (NullPointerException) in == null;
      @ signals (IllegalArgumentException) size <= 0;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public PushbackInputStream(InputStream in, int size) {
        super(in);
        if (size <= 0) throw new IllegalArgumentException("size <= 0");
        held = new byte[size];
        first = size;
    }

    /*@ ensures this.in == in && theRoot == in.theRoot;
      @ signals (NullPointerException) in == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public PushbackInputStream(InputStream in) { this(in, 1); }

    public int read() throws IOException {
        checkOpen();
        return first < held.length ? held[first++] & 255 : in.read();
    }

    public int read(byte[] octets, int offset, int count) throws IOException {
        checkOpen();
        Objects.checkFromIndexSize(offset, count, octets.length);
        int done = Math.min(count, held.length - first);
        System.arraycopy(held, first, octets, offset, done);
        first += done;
        int more = done < count ? in.read(octets, offset + done, count - done) : 0;
        return more >= 0 ? done + more : done > 0 ? done : -1;
    }

    //@ signals_only IOException; assignable consumed; guarantees basic;
    public void unread(int octet) throws IOException { unread(new byte[] {(byte) octet}, 0, 1); }

    //@ signals_only IOException, RuntimeException; assignable consumed; guarantees basic;
    public void unread(byte[] octets, int offset, int count) throws IOException {
        checkOpen();
        if (count > first) throw new IOException("Push back buffer is full");
        first -= count;
        System.arraycopy(octets, offset, held, first, count);
    }

    public void unread(byte[] octets) throws IOException { unread(octets, 0, octets.length); }

    public int available() throws IOException {
        checkOpen();
        return held.length - first + in.available();
    }

    /*@ signals_only IOException; assignable in, consumed, theRoot.consumed; guarantees basic;
      @*/
    public void close() throws IOException {
        if (in != null) in.close();
        in = null;
    }

    private void checkOpen() throws IOException {
        if (in == null) throw new IOException("Stream closed");
    }
}
