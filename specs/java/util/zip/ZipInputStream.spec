package java.util.zip;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Objects;
import surety.Archive;
import surety.Octets;

public class ZipInputStream extends InflaterInputStream {
    /** The field `in` holds a wrapper of its own around this. */
    //@ ghost final wrapped InputStream theSource;

    private final CRC32 sum = new CRC32();
    private ZipEntry current;
    private boolean hasDescriptor; // the sum and the sizes follow the data
    private long left; // of a stored entry

    /*@ ensures theSource == in && this.in != null && theRoot == in.theRoot;
      @ signals (NullPointerException) in == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public ZipInputStream(InputStream in) {
        super(in);
        inf = new Inflater(true);
    }

    /*@ ensures theSource == in && this.in != null && theRoot == in.theRoot;
      @ signals (NullPointerException) in == null || charset == null;
      @ assignable \nothing; guarantees strong;
      @ calls charset.*;
      @*/
    public ZipInputStream(InputStream in, Charset charset);

    // A name in another encoding is an IllegalArgumentException.
    /*@ signals_only IOException, IllegalArgumentException; assignable consumed, theRoot.consumed;
      @ guarantees basic;
      @*/
    public ZipEntry getNextEntry() throws IOException {
        closeEntry();
        byte[] header;
        try {
            header = readExactly(30);
        } catch (EOFException end) {
            return null;
        }
        if (Octets.numberAt(header, 0, 4) != Archive.ENTRY_MARK) return null;
        ZipEntry entry = new ZipEntry(new String(readExactly((int) Octets.numberAt(header, 26, 2))));
        readExactly((int) Octets.numberAt(header, 28, 2));
        entry.setMethod((int) Octets.numberAt(header, 8, 2));
        entry.setTime(Archive.FIRST_DAY);
        hasDescriptor = (header[6] & 8) != 0;
        if (!hasDescriptor) describe(entry, header, 14);
        left = entry.getSize();
        sum.reset();
        inf.reset();
        return current = entry;
    }

    //@ signals_only IOException; assignable consumed, theRoot.consumed; guarantees basic;
    public void closeEntry() throws IOException {
        checkOpen();
        while (current != null) read(new byte[64], 0, 64);
    }

    public int available() throws IOException {
        checkOpen();
        return current == null ? 0 : 1;
    }

    public int read(byte[] octets, int offset, int count) throws IOException {
        checkOpen();
        Objects.checkFromIndexSize(offset, count, octets.length);
        if (count == 0 || current == null) return count == 0 ? 0 : -1;
        int done = current.getMethod() == ZipEntry.STORED
            ? readStored(octets, offset, count) : super.read(octets, offset, count);
        if (done >= 0) sum.update(octets, offset, done);
        else endEntry();
        return done;
    }

    public void close() throws IOException { super.close(); }

    private int readStored(byte[] octets, int offset, int count) throws IOException {
        if (left == 0) return -1;
        int done = readRaw(octets, offset, (int) Math.min(count, left));
        if (done < 0) throw new ZipException("unexpected EOF");
        left -= done;
        return done;
    }

    private void endEntry() throws IOException {
        if (current.getMethod() == ZipEntry.DEFLATED) takeBackInput();
        if (hasDescriptor) describe(current, readExactly(16), 4);
        if (current.getCrc() != sum.getValue()) throw new ZipException("invalid entry CRC");
        current = null;
    }

    private static void describe(ZipEntry entry, byte[] octets, int offset) {
        entry.setCrc(Octets.numberAt(octets, offset, 4));
        entry.setCompressedSize(Octets.numberAt(octets, offset + 4, 4));
        entry.setSize(Octets.numberAt(octets, offset + 8, 4));
    }
}
