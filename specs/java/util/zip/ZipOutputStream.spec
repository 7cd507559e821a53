package java.util.zip;

import java.io.IOException;
import java.io.OutputStream;
import surety.Archive;

/** The interpreter can write an archive with no entries, or begin the first. */
public class ZipOutputStream extends DeflaterOutputStream {
    private boolean hasEntry;
    private boolean isFinished;
    private boolean isClosed;

    /*@ ensures this.out == out && theRoot == out.theRoot;
      @ signals (NullPointerException) out == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public ZipOutputStream(OutputStream out) { super(out); }

    //@ signals_only IllegalArgumentException;
    //@ assignable ((OutputStream) this).written; guarantees strong;
    public void setLevel(int level) {
        if (level < -1 || level > 9) throw new IllegalArgumentException("invalid compression level");
    }

    /*@ signals_only IOException, RuntimeException;
      @ assignable ((OutputStream) this).written, theRoot.written, entry.theDetails;
      @ guarantees basic;
      @*/
    public void putNextEntry(ZipEntry entry) throws IOException {
        if (isClosed) throw new IOException("Stream closed");
        if (hasEntry) closeEntry();
        Archive.writeHeader(out, entry.getName());
        hasEntry = true;
    }

    /*@ signals_only IOException; assignable ((OutputStream) this).written, theRoot.written;
      @ guarantees basic;
      @*/
    public void closeEntry() throws IOException;

    public void finish() throws IOException {
        if (isClosed) throw new IOException("Stream closed");
        if (hasEntry) closeEntry();
        if (!isFinished) Archive.writeEmpty(out);
        isFinished = true;
    }

    public void close() throws IOException {
        if (isClosed) return;
        finish();
        out.close();
        isClosed = true;
    }
}
