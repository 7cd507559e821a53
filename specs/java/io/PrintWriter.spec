package java.io;

import java.nio.charset.Charset;
import java.util.Objects;

/** It keeps an IOException to itself, and tells of it through `checkError`. */
public class PrintWriter extends Writer {
    private final Writer target;

    //@ ghost final wrapped Closeable theTarget;

    /*@ ensures theTarget == out && theRoot == out.theRoot && theStream == out.theStream;
      @ signals (NullPointerException) out == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public PrintWriter(Writer out) { target = Objects.requireNonNull(out); }

    /*@ ensures theTarget == out && theRoot == this && theStream == out.theRoot;
      @ signals (NullPointerException) out == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public PrintWriter(OutputStream out) { this(new OutputStreamWriter(out)); }

    /*@ ensures theTarget == out && theRoot == out.theRoot && theStream == out.theStream;
      @ signals (NullPointerException) out == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public PrintWriter(Writer out, boolean flushesLines);

    /*@ ensures theTarget == out && theRoot == this && theStream == out.theRoot;
      @ signals (NullPointerException) out == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public PrintWriter(OutputStream out, boolean flushesLines);

    /*@ ensures theRoot == this && \fresh(theStream) && theTarget == theStream;
      @ signals (NullPointerException) path == null;
      @ assignable File.theDisk; guarantees strong;
      @*/
    public PrintWriter(String path) throws FileNotFoundException {
        this(new FileOutputStream(path));
    }

    /*@ ensures theRoot == this && \fresh(theStream) && theTarget == theStream;
      @ signals (NullPointerException) file == null;
      @ assignable File.theDisk; guarantees strong;
      @*/
    public PrintWriter(File file) throws FileNotFoundException { this(new FileOutputStream(file)); }

    /*@ ensures theTarget == out && theRoot == this && theStream == out.theRoot;
      @ signals (NullPointerException) out == null || charset == null;
      @ assignable \nothing; guarantees strong;
      @ calls charset.*;
      @*/
    public PrintWriter(OutputStream out, boolean flushesLines, Charset charset);

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public void print(String text) { attempt(() -> target.write(String.valueOf(text))); }

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public void print(char value) { print(String.valueOf(value)); }

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public void print(int value) { print(String.valueOf(value)); }

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public void print(long value) { print(String.valueOf(value)); }

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public void print(double value) { print(String.valueOf(value)); }

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public void println() { print(System.lineSeparator()); }

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public void println(String text) { print(text + System.lineSeparator()); }

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public void println(char value) { println(String.valueOf(value)); }

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public void println(int value) { println(String.valueOf(value)); }

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public void println(long value) { println(String.valueOf(value)); }

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public void println(double value) { println(String.valueOf(value)); }

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public void flush() { attempt(target::flush); }

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public void close() { attempt(target::close); }

    /*@ signals_only RuntimeException, Error;
      @ assignable written, theRoot.written, theStream.written; guarantees strong; callback
      @ calls value.{toString, hashCode, getMessage, getLocalizedMessage}, this.*,
      @     \held(this).{write, flush};
      @ retains \nothing;
      @*/
    public void print(Object value) { print(String.valueOf(value)); }

    /*@ signals_only RuntimeException, Error;
      @ assignable written, theRoot.written, theStream.written; guarantees strong; callback
      @ calls value.{toString, hashCode, getMessage, getLocalizedMessage}, this.*,
      @     \held(this).{write, flush};
      @ retains \nothing;
      @*/
    public void println(Object value) { println(String.valueOf(value)); }

    /*@ ensures \result == this;
      @ signals_only RuntimeException, Error;
      @ assignable written, theRoot.written, theStream.written; guarantees basic; callback
      @ calls \held(arguments).{toString, hashCode, getMessage, getLocalizedMessage, formatTo},
      @     this.*, \held(this).{write, flush};
      @ retains \nothing;
      @*/
    public PrintWriter printf(String format, Object... arguments);

    /*@ ensures \result == this;
      @ signals_only RuntimeException, Error;
      @ assignable written, theRoot.written, theStream.written; guarantees basic; callback
      @ calls \held(arguments).{toString, hashCode, getMessage, getLocalizedMessage, formatTo},
      @     this.*, \held(this).{write, flush};
      @ retains \nothing;
      @*/
    public PrintWriter format(String format, Object... arguments);

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public boolean checkError();

    public void write(char[] units, int offset, int count) {
        print(new String(units, offset, count));
    }

    private interface Step {
        void run() throws IOException;
    }

    private static void attempt(Step step) {
        try {
            step.run();
        } catch (IOException failure) {
            return;
        }
    }
}
