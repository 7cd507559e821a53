package java.util.zip;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Objects;
import surety.ArchiveWriter;

public class ZipOutputStream extends DeflaterOutputStream {
    private final ArchiveWriter writer = new ArchiveWriter();
    private final CRC32 sum = new CRC32();
    private ZipEntry current;
    private long size; // of the current entry so far
    private boolean isFinished;
    private boolean isClosed;

    /*@ ensures this.out == out && theSink == out && theRoot == out.theRoot;
      @ signals (NullPointerException) out == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public ZipOutputStream(OutputStream out) {
        super(out);
        def = new Deflater(Deflater.DEFAULT_COMPRESSION, true);
    }

    /*@ ensures this.out == out && theSink == out && theRoot == out.theRoot;
      @ signals (NullPointerException) out == null || charset == null;
      @ assignable \nothing; guarantees strong;
      @ calls charset.*;
      @*/
    public ZipOutputStream(OutputStream out, Charset charset);

    //@ signals_only IllegalArgumentException;
    //@ assignable ((OutputStream) this).written; guarantees strong;
    public void setLevel(int level) { def.setLevel(level); }

    /*@ signals_only IOException, RuntimeException;
      @ assignable ((OutputStream) this).written, theRoot.written, entry.theDetails;
      @ guarantees basic;
      @*/
    public void putNextEntry(ZipEntry entry) throws IOException {
        closeEntry();
        if (entry.getMethod() == -1) entry.setMethod(ZipEntry.DEFLATED);
        writer.admit(entry);
        current = entry;
        size = 0;
        writer.writeHeader(out, entry);
    }

    /*@ signals_only IOException, RuntimeException;
      @ assignable ((OutputStream) this).written, theRoot.written; guarantees basic;
      @*/
    public void closeEntry() throws IOException {
        if (isClosed) throw new IOException("Stream closed");
        if (current == null) return;
        if (current.getMethod() == ZipEntry.DEFLATED) {
            complete();
            current.setSize(size);
            current.setCompressedSize(def.getBytesWritten());
            current.setCrc(sum.getValue());
            def.reset();
        }
        if (current.getSize() != size) throw new ZipException("invalid entry size");
        if (current.getCrc() != sum.getValue()) throw new ZipException("invalid entry crc-32");
        writer.endEntry(out, current);
        sum.reset();
        current = null;
    }

    /*@ signals (NullPointerException) true;
      @ signals (IndexOutOfBoundsException) !(0 <= count && 0 <= offset <= octets.length - count);
      @ assignable ((OutputStream) this).written, theRoot.written; guarantees basic;
      @*/
    public void write(byte[] octets, int offset, int count) throws IOException {
        if (isClosed) throw new IOException("Stream closed");
        Objects.checkFromIndexSize(offset, count, octets.length);
        if (count == 0) return;
        if (current == null) throw new ZipException("no current ZIP entry");
        size += count;
        if (current.getMethod() == ZipEntry.DEFLATED) super.write(octets, offset, count);
        else if (size <= current.getSize()) out.write(octets, offset, count);
        else throw new ZipException("attempt to write past end of STORED entry");
        sum.update(octets, offset, count);
    }

    /*@ signals_only IOException, RuntimeException;
      @ assignable ((OutputStream) this).written, theRoot.written; guarantees basic;
      @*/
    public void finish() throws IOException {
        closeEntry();
        if (!isFinished) writer.writeDirectory(out);
        isFinished = true;
    }

    /*@ signals_only IOException, RuntimeException;
      @ assignable ((OutputStream) this).written, theRoot.written; guarantees basic;
      @*/
    public void close() throws IOException {
        if (isClosed) return;
        finish();
        out.close();
        isClosed = true;
    }
}
