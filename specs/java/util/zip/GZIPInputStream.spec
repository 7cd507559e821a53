package java.util.zip;

import java.io.IOException;
import java.io.InputStream;
import surety.Octets;

/** The interpreter reads one member, with no name or comment. */
public class GZIPInputStream extends InflaterInputStream {
    private final CRC32 sum = new CRC32();
    private boolean isAtEnd;

    // It reads a header, so it can throw while `in` is still the caller's to close.
    /*@ ensures this.in == in && theRoot == in.theRoot;
      @ signals (NullPointerException) in == null;
      @ assignable in.consumed, in.theRoot.consumed; guarantees basic;
      @ calls in.{read, skip}, \held(in).{read, available};
      @*/
    public GZIPInputStream(InputStream in) throws IOException {
        super(in);
        inf = new Inflater(true);
        if (Octets.readNumber(in, 2) != 0x8b1f) throw new ZipException("Not in GZIP format");
        if (Octets.readNumber(in, 1) != 8) throw new ZipException("Unsupported compression method");
        if (Octets.readNumber(in, 1) != 0) optionalFields();
        Octets.readNumber(in, 6);
    }

    /*@ ensures this.in == in && theRoot == in.theRoot;
      @ signals (NullPointerException) in == null;
      @ signals (IllegalArgumentException) size <= 0;
      @ assignable in.consumed, in.theRoot.consumed; guarantees basic;
      @ calls in.{read, skip}, \held(in).{read, available};
      @*/
    public GZIPInputStream(InputStream in, int size) throws IOException;

    public int read(byte[] octets, int offset, int count) throws IOException {
        checkOpen();
        int done = isAtEnd ? -1 : super.read(octets, offset, count);
        if (done >= 0) sum.update(octets, offset, done);
        else if (!isAtEnd) readTrailer();
        return done;
    }

    public void close() throws IOException { super.close(); }

    private void readTrailer() throws IOException {
        takeBackInput();
        byte[] trailer = readExactly(8);
        if (Octets.numberAt(trailer, 0, 4) != sum.getValue()
                || Octets.numberAt(trailer, 4, 4) != inf.getBytesWritten()) {
            throw new ZipException("Corrupt GZIP trailer");
        }
        isAtEnd = true;
    }

    private static native void optionalFields();
}
