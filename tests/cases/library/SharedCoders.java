// Each use of a stream works on the coder that it was given.
import java.io.*;
import java.nio.charset.CharsetDecoder;
import java.util.zip.*;

class SharedCoders {
    private final InputStream inflating;
    private final OutputStream deflating;
    private final Reader decoding;
    private final InputStream summing;
    private final InputStream plain = new ByteArrayInputStream(new byte[1]);

    SharedCoders(byte[] octets, Inflater inflater, Deflater deflater, CharsetDecoder decoder, CRC32 sum) {
        inflating = new InflaterInputStream(new ByteArrayInputStream(octets), inflater);
        deflating = new DeflaterOutputStream(new ByteArrayOutputStream(), deflater);
        decoding = new BufferedReader(new InputStreamReader(new ByteArrayInputStream(octets), decoder));
        summing = new CheckedInputStream(new ByteArrayInputStream(octets), sum);
    }

    //@ requires coder != null; ensures coder.theState == \old(coder.theState); signals (Exception) true;
    void inflate(Inflater coder) throws IOException { inflating.read(); } //~ failed postcondition

    //@ requires coder != null; ensures coder.theState == \old(coder.theState); signals (Exception) true;
    void deflate(Deflater coder) throws IOException { deflating.write(1); } //~ failed postcondition

    //@ requires coder != null; ensures coder.accessed == \old(coder.accessed); signals (Exception) true;
    void decode(CharsetDecoder coder) throws IOException { decoding.read(); } //~ failed postcondition

    //@ requires coder != null; ensures coder.theSum == \old(coder.theSum); signals (Exception) true;
    void sum(CRC32 coder) throws IOException { summing.read(); } //~ failed postcondition

    //@ requires coder != null; ensures coder.theState == \old(coder.theState); signals (Exception) true;
    void readPlain(Inflater coder) throws IOException { plain.read(); } //~ proved

    //@ requires coder != null; assignable \nothing; guarantees nothrow;
    static boolean ask(Inflater coder) { return coder.finished(); } //~ proved
}
