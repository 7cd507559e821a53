package java.io;

import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Objects;

/** It keeps an IOException to itself, and tells of it through `checkError`. */
public class PrintStream extends FilterOutputStream implements Appendable, Closeable {
    private boolean isClosed;
    private boolean hasFailed;

    /** It stays open if the last flush throws something unchecked. */
    //@ ghost final wrapped_on_return OutputStream theSink;

    /*@ ensures this.out == out && theSink == out && theRoot == out.theRoot;
      @ signals (NullPointerException) out == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public PrintStream(OutputStream out) {
        super(out);
        if (out == null) throw new NullPointerException("Null output stream");
    }

    public PrintStream(OutputStream out, boolean flushesLines) { this(out); }

    /*@ ensures this.out == out && theSink == out && theRoot == out.theRoot;
      @ signals (NullPointerException) out == null || charset == null;
      @ assignable \nothing; guarantees strong;
      @ calls charset.*;
      @*/
    public PrintStream(OutputStream out, boolean flushesLines, Charset charset);

    /*@ ensures this.out == out && theSink == out && theRoot == out.theRoot;
      @ signals (NullPointerException) out == null || charset == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public PrintStream(OutputStream out, boolean flushesLines, String charset) throws
            UnsupportedEncodingException;

    //@ assignable written, theRoot.written; guarantees nothrow;
    private void send(byte[] octets) {
        try {
            if (isClosed) hasFailed = true;
            else out.write(octets);
        } catch (IOException failure) {
            hasFailed = true;
        }
    }

    //@ assignable written, theRoot.written; guarantees nothrow;
    private void send(String text, String ending) { send((text + ending).getBytes()); }

    //@ assignable written, theRoot.written; guarantees nothrow;
    public void flush() {
        try {
            out.flush();
        } catch (IOException failure) {
            hasFailed = true;
        }
    }

    //@ assignable written, theRoot.written; guarantees nothrow;
    public void close() {
        if (isClosed) return;
        isClosed = true;
        try {
            out.close();
        } catch (IOException failure) {
            hasFailed = true;
        }
    }

    //@ assignable written, theRoot.written; guarantees nothrow;
    public boolean checkError() {
        flush();
        return hasFailed;
    }

    //@ assignable written, theRoot.written; guarantees nothrow;
    public void write(int octet) { send(new byte[] {(byte) octet}); }

    public void write(byte[] octets) throws IOException { write(octets, 0, octets.length); }

    /*@ signals (NullPointerException) octets == null;
      @ signals (IndexOutOfBoundsException) !(0 <= count && 0 <= offset <= octets.length - count);
      @ assignable written, theRoot.written; guarantees basic;
      @*/
    public void write(byte[] octets, int offset, int count) {
        if (count < 0 || offset < 0 || offset > octets.length - count) {
            throw new IndexOutOfBoundsException();
        }
        byte[] part = new byte[count];
        System.arraycopy(octets, offset, part, 0, count);
        send(part);
    }

    public void print(String text) { send(text, ""); }
    public void print(Object value) { send(Objects.requireNonNull(String.valueOf(value)), ""); }
    public void print(char[] units) { send(new String(units), ""); }
    public void print(boolean value) { send("" + value, ""); }
    public void print(char value) { send("" + value, ""); }
    public void print(int value) { send("" + value, ""); }
    public void print(long value) { send("" + value, ""); }
    public void print(float value) { send("" + value, ""); }
    public void print(double value) { send("" + value, ""); }

    public void println() { send("", "\n"); }
    public void println(String text) { send(text, "\n"); }
    public void println(Object value) { send(String.valueOf(value), "\n"); }
    public void println(char[] units) { send(new String(units), "\n"); }
    public void println(boolean value) { send("" + value, "\n"); }
    public void println(char value) { send("" + value, "\n"); }
    public void println(int value) { send("" + value, "\n"); }
    public void println(long value) { send("" + value, "\n"); }
    public void println(float value) { send("" + value, "\n"); }
    public void println(double value) { send("" + value, "\n"); }

    public PrintStream printf(Locale locale, String format, Object... arguments) {
        return format(format, arguments);
    }

    //@ ensures \result == this; signals_only RuntimeException, Error;
    //@ assignable written, theRoot.written; guarantees basic; callback
    //@ calls \held(arguments).{toString, hashCode, getMessage, getLocalizedMessage, formatTo},
    //@     this.*, \held(this).{write, flush};
    //@ retains \nothing;
    public PrintStream printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    // What comes before a faulty specifier has been written by the time that it throws.
    //@ ensures \result == this; signals_only RuntimeException, Error;
    //@ assignable written, theRoot.written; guarantees basic; callback
    //@ calls \held(arguments).{toString, hashCode, getMessage, getLocalizedMessage, formatTo},
    //@     this.*, \held(this).{write, flush};
    //@ retains \nothing;
    public PrintStream format(String format, Object... arguments) {
        return append(String.format(format, arguments));
    }

    public PrintStream append(char unit) { return append("" + unit); }

    public PrintStream append(CharSequence text) {
        print(String.valueOf(text));
        return this;
    }

    public PrintStream append(CharSequence text, int begin, int end) {
        return append(String.valueOf(text).substring(begin, end));
    }
}
