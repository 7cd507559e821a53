package java.util.zip;

import java.io.IOException;
import java.io.OutputStream;
import surety.Octets;

public class GZIPOutputStream extends DeflaterOutputStream {
    private final CRC32 sum = new CRC32();

    // It writes a header, so it can throw while `out` is still the caller's to close.
    /*@ ensures this.out == out && theSink == out && theRoot == out.theRoot;
      @ signals (NullPointerException) out == null;
      @ assignable out.written, out.theRoot.written; guarantees basic;
      @ calls out.write, \held(out).{write, flush};
      @*/
    public GZIPOutputStream(OutputStream out) throws IOException {
        super(out);
        def = new Deflater(Deflater.DEFAULT_COMPRESSION, true);
        out.write(new byte[] {0x1f, (byte) 0x8b, 8, 0, 0, 0, 0, 0, 0, (byte) 0xff});
    }

    /*@ ensures this.out == out && theSink == out && theRoot == out.theRoot;
      @ signals (NullPointerException) out == null;
      @ signals (IllegalArgumentException) size <= 0;
      @ assignable out.written, out.theRoot.written; guarantees basic;
      @ calls out.write, \held(out).{write, flush};
      @*/
    public GZIPOutputStream(OutputStream out, int size) throws IOException;

    /*@ ensures this.out == out && theSink == out && theRoot == out.theRoot;
      @ signals (NullPointerException) out == null;
      @ assignable out.written, out.theRoot.written; guarantees basic;
      @ calls out.write, \held(out).{write, flush};
      @*/
    public GZIPOutputStream(OutputStream out, boolean flushesAll) throws IOException;

    /*@ signals (NullPointerException) true;
      @ signals (IndexOutOfBoundsException) !(0 <= count && 0 <= offset <= octets.length - count);
      @ assignable written, theRoot.written; guarantees basic;
      @*/
    public void write(byte[] octets, int offset, int count) throws IOException {
        super.write(octets, offset, count);
        sum.update(octets, offset, count);
    }

    /*@ signals_only IOException, NullPointerException;
      @ assignable written, theRoot.written; guarantees basic;
      @*/
    public void finish() throws IOException {
        if (def.finished()) return;
        complete();
        Octets.writeNumber(out, sum.getValue(), 4);
        Octets.writeNumber(out, def.getBytesRead(), 4);
    }
}
