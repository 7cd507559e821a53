package java.io;

import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.Objects;
import surety.NamedCharset;

public class InputStreamReader extends Reader {
    private final InputStream in;

    /** All of the input, once any of it has been read. */
    private Reader decoded;

    //@ ghost final wrapped InputStream theSource;

    /*@ ensures theSource == in && theRoot == this && theStream == in.theRoot;
      @ signals (NullPointerException) in == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public InputStreamReader(InputStream in) { this.in = Objects.requireNonNull(in); }

    /*@ ensures theSource == in && theRoot == this && theStream == in.theRoot;
      @ signals (NullPointerException) in == null || charset == null;
      @ assignable \nothing; guarantees strong;
      @ calls charset.*;
      @*/
    public InputStreamReader(InputStream in, Charset charset) {
        this(NamedCharset.inUtf8(in, charset));
    }

    /*@ ensures theSource == in && theRoot == this && theStream == in.theRoot;
      @ signals (NullPointerException) in == null || charset == null;
      @ signals (UnsupportedEncodingException) !Charset.isAlwaysThere(charset);
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public InputStreamReader(InputStream in, String charset) throws UnsupportedEncodingException {
        this(in, Charset.forName(charset.toString()));
    }

    /*@ ensures theSource == in && theRoot == this && theStream == in.theRoot;
      @ signals (NullPointerException) in == null || decoder == null;
      @ assignable decoder.accessed; guarantees strong;
      @ calls decoder.*;
      @*/
    public InputStreamReader(InputStream in, CharsetDecoder decoder);

    public int read(char[] units, int offset, int count) throws IOException {
        if (decoded == null) decoded = new StringReader(new String(in.readAllBytes()));
        return decoded.read(units, offset, count);
    }

    public void close() throws IOException {
        decoded = new StringReader("");
        decoded.close();
        in.close();
    }

    public int read() throws IOException { return super.read(); }
}
