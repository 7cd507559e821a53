package java.io;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Objects;
import surety.NamedCharset;

public class OutputStreamWriter extends Writer {
    private final StringBuilder pending = new StringBuilder();
    private OutputStream out;

    //@ ghost final wrapped OutputStream theTarget;

    /*@ ensures theTarget == out && theRoot == this && theStream == out.theRoot;
      @ signals (NullPointerException) out == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public OutputStreamWriter(OutputStream out) { this.out = Objects.requireNonNull(out); }

    /*@ ensures theTarget == out && theRoot == this && theStream == out.theRoot;
      @ signals (NullPointerException) out == null || charset == null;
      @ assignable \nothing; guarantees strong;
      @ calls charset.*;
      @*/
    public OutputStreamWriter(OutputStream out, Charset charset) {
        this(NamedCharset.inUtf8(out, charset));
    }

    /*@ ensures theTarget == out && theRoot == this && theStream == out.theRoot;
      @ signals (NullPointerException) out == null || charset == null;
      @ signals (UnsupportedEncodingException) !Charset.isAlwaysThere(charset);
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public OutputStreamWriter(OutputStream out, String charset) throws UnsupportedEncodingException {
        this(out, Charset.forName(charset.toString()));
    }

    /*@ ensures theTarget == out && theRoot == this && theStream == out.theRoot;
      @ signals (NullPointerException) out == null || encoder == null;
      @ assignable encoder.accessed; guarantees strong;
      @ calls encoder.*;
      @*/
    public OutputStreamWriter(OutputStream out, CharsetEncoder encoder);

    public void write(char[] units, int offset, int count) throws IOException {
        if (out == null) throw new IOException("Stream closed");
        pending.append(new String(units, offset, count));
    }

    public void flush() throws IOException {
        if (out == null) throw new IOException("Stream closed");
        drain(out);
        out.flush();
    }

    public void close() throws IOException {
        if (out != null) finish(out);
        out = null;
    }

    public void write(int unit) throws IOException { super.write(unit); }

    public void write(String text, int offset, int count) throws IOException {
        super.write(text, offset, count);
    }

    private void finish(OutputStream target) throws IOException { try (target) { flush(); } }

    private void drain(OutputStream target) throws IOException {
        byte[] octets = pending.toString().getBytes();
        if (octets.length > 0) target.write(octets, 0, octets.length);
        pending.setLength(0);
    }
}
