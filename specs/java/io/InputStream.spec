package java.io;

import java.util.Objects;

public abstract class InputStream implements Closeable {
    /** The innermost stream under it, or itself. */
    //@ public ghost final InputStream theRoot;

    /** Stands for all that has been done to the stream. */
    //@ public ghost int consumed;

    //@ assignable \nothing; guarantees nothrow;
    public InputStream() { }

    //@ ensures -1 <= \result <= 255; assignable consumed, theRoot.consumed; guarantees basic;
    public abstract int read() throws IOException;

    /*@ ensures -1 <= \result <= octets.length;
      @ signals (NullPointerException) octets == null;
      @ assignable consumed, theRoot.consumed, octets[*]; guarantees basic;
      @*/
    public int read(byte[] octets) throws IOException { return read(octets, 0, octets.length); }

    /*@ ensures \result == -1 || 0 <= \result <= count || count < 0;
      @ signals (NullPointerException) octets == null;
      @ signals (IndexOutOfBoundsException) !(0 <= count && 0 <= offset <= octets.length - count);
      @ assignable consumed, theRoot.consumed, octets[offset .. offset + count - 1];
      @ guarantees basic;
      @*/
    public int read(byte[] octets, int offset, int count) throws IOException {
        Objects.checkFromIndexSize(offset, count, octets.length);
        int done = 0;
        int next;
        while (done < count && (next = read()) >= 0) octets[offset + done++] = (byte) next;
        return done == 0 && count > 0 ? -1 : done;
    }

    //@ ensures \result != null; assignable consumed, theRoot.consumed; guarantees basic;
    public byte[] readAllBytes() throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        transferTo(all);
        return all.toByteArray();
    }

    /*@ ensures \result != null && \result.length <= count;
      @ signals (IllegalArgumentException) count < 0;
      @ assignable consumed, theRoot.consumed; guarantees basic;
      @*/
    public byte[] readNBytes(int count) throws IOException;

    /*@ signals (IllegalArgumentException) count < 0;
      @ assignable consumed, theRoot.consumed; guarantees basic;
      @*/
    public long skip(long count) throws IOException;

    /*@ ensures \result >= 0; signals_only IOException; assignable \nothing; guarantees strong;
      @ calls \held(this).available;
      @*/
    public int available() throws IOException { return 0; }

    /*@ signals (NullPointerException) out == null;
      @ assignable consumed, theRoot.consumed, out.written, out.theRoot.written; guarantees basic;
      @*/
    public long transferTo(OutputStream out) throws IOException {
        Objects.requireNonNull(out);
        long total = 0;
        byte[] block = new byte[512];
        for (int count; (count = read(block, 0,
                block.length)) >= 0; total += count) out.write(block, 0, count);
        return total;
    }

    //@ signals_only IOException; assignable consumed, theRoot.consumed; guarantees basic;
    public void reset() throws IOException;

    //@ signals_only IOException; assignable consumed, theRoot.consumed; guarantees basic;
    public void close() throws IOException { }
}
