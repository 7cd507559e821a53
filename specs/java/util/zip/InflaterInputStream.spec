package java.util.zip;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

public class InflaterInputStream extends FilterInputStream {
    protected Inflater inf;

    private final byte[] block = new byte[512];
    private int blockSize;
    private int spare; // at the end of the block
    private boolean isClosed;

    /*@ ensures this.in == in && theRoot == in.theRoot;
      @ signals (NullPointerException) in == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public InflaterInputStream(InputStream in) {
        super(Objects.requireNonNull(in));
        inf = new Inflater();
    }

    /*@ ensures this.in == in && theRoot == in.theRoot;
      @ signals (NullPointerException) in == null || inflater == null;
      @ assignable inflater.theState; guarantees strong;
      @ calls \nothing;
      @*/
    public InflaterInputStream(InputStream in, Inflater inflater);

    /*@ ensures this.in == in && theRoot == in.theRoot;
      @ signals (NullPointerException) in == null || inflater == null;
      @ signals (IllegalArgumentException) size <= 0;
      @ assignable inflater.theState; guarantees strong;
      @ calls \nothing;
      @*/
    public InflaterInputStream(InputStream in, Inflater inflater, int size);

    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 255;
    }

    public int read(byte[] octets, int offset, int count) throws IOException {
        checkOpen();
        Objects.checkFromIndexSize(offset, count, octets.length);
        try {
            while (count > 0) {
                int done = inf.inflate(octets, offset, count);
                if (done > 0) return done;
                if (inf.finished()) return -1;
                refill();
            }
            return 0;
        } catch (DataFormatException malformed) {
            throw new ZipException(malformed.getMessage());
        }
    }

    public int available() throws IOException {
        checkOpen();
        return inf.finished() ? 0 : 1;
    }

    public void close() throws IOException {
        if (!isClosed) in.close();
        isClosed = true;
    }

    final void checkOpen() throws IOException {
        if (isClosed) throw new IOException("Stream closed");
    }

    /** Reads from the stream under it, starting with what the inflater has left over. */
    final int readRaw(byte[] octets, int offset, int count) throws IOException {
        if (spare == 0) return in.read(octets, offset, count);
        int done = Math.min(count, spare);
        System.arraycopy(block, blockSize - spare, octets, offset, done);
        spare -= done;
        return done;
    }

    final byte[] readExactly(int count) throws IOException {
        byte[] octets = new byte[count];
        for (int at = 0; at < count;) {
            int done = readRaw(octets, at, count - at);
            if (done < 0) throw new EOFException();
            at += done;
        }
        return octets;
    }

    /** The deflated data has ended, and something else follows. */
    final void takeBackInput() { spare = inf.getRemaining(); }

    private void refill() throws IOException {
        blockSize = readRaw(block, 0, block.length);
        if (blockSize < 0) throw new EOFException("Unexpected end of ZLIB input stream");
        inf.setInput(block, 0, blockSize);
    }
}
