package java.util.zip;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;

/** Once a write to the sink has failed, the deflater has ended, and its next use is an NPE. */
public class DeflaterOutputStream extends FilterOutputStream {
    protected Deflater def;
    protected byte[] buf;

    private boolean isClosed;

    //@ ghost final wrapped_on_return OutputStream theSink;

    /*@ ensures this.out == out && theSink == out && theRoot == out.theRoot;
      @ signals (NullPointerException) out == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public DeflaterOutputStream(OutputStream out) {
        super(Objects.requireNonNull(out));
        def = new Deflater();
        buf = new byte[512];
    }

    /*@ ensures this.out == out && theSink == out && theRoot == out.theRoot;
      @ signals (NullPointerException) out == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public DeflaterOutputStream(OutputStream out, boolean flushesAll);

    /*@ ensures this.out == out && theSink == out && theRoot == out.theRoot;
      @ signals (NullPointerException) out == null || deflater == null;
      @ assignable deflater.theState; guarantees strong;
      @ calls \nothing;
      @*/
    public DeflaterOutputStream(OutputStream out, Deflater deflater);

    /*@ ensures this.out == out && theSink == out && theRoot == out.theRoot;
      @ signals (NullPointerException) out == null || deflater == null;
      @ signals (IllegalArgumentException) size <= 0;
      @ assignable deflater.theState; guarantees strong;
      @ calls \nothing;
      @*/
    public DeflaterOutputStream(OutputStream out, Deflater deflater, int size);

    /*@ signals_only IOException, NullPointerException;
      @ assignable written, theRoot.written; guarantees basic;
      @*/
    public void finish() throws IOException { complete(); }

    /*@ signals_only IOException, NullPointerException;
      @ assignable written, theRoot.written; guarantees basic;
      @*/
    public void write(int octet) throws IOException { write(new byte[] {(byte) octet}, 0, 1); }

    /*@ signals (NullPointerException) true;
      @ signals (IndexOutOfBoundsException) !(0 <= count && 0 <= offset <= octets.length - count);
      @ assignable written, theRoot.written; guarantees basic;
      @*/
    public void write(byte[] octets, int offset, int count) throws IOException {
        if (def.finished()) throw new IOException("write beyond end of stream");
        Objects.checkFromIndexSize(offset, count, octets.length);
        def.setInput(octets, offset, count);
        while (!def.needsInput()) drain();
    }

    /** As in the JDK, the stream stays open if finishing throws. */
    /*@ signals_only IOException, NullPointerException;
      @ assignable written, theRoot.written; guarantees basic;
      @*/
    public void close() throws IOException {
        if (isClosed) return;
        finish();
        out.close();
        isClosed = true;
    }

    /** A wrapper around it passes on what it throws. */
    //@ signals_only RuntimeException; assignable \nothing; calls \nothing; hidden_step
    private void write();

    final void complete() throws IOException {
        def.finish();
        while (!def.finished()) drain();
    }

    private void drain() throws IOException {
        int count = def.deflate(buf, 0, buf.length);
        if (count > 0) out.write(buf, 0, count);
    }
}
