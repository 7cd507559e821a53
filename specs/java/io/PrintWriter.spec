package java.io;

/** It keeps an IOException to itself, and tells of it through `checkError`. */
public class PrintWriter extends Writer {
    //@ ghost final wrapped Closeable theTarget;

    /*@ ensures theTarget == out && theRoot == out.theRoot && theStream == out.theStream;
      @ signals (NullPointerException) out == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public PrintWriter(Writer out);

    /*@ ensures theTarget == out && theRoot == this && theStream == out.theRoot;
      @ signals (NullPointerException) out == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public PrintWriter(OutputStream out);

    /*@ ensures theTarget == out && theRoot == out.theRoot && theStream == out.theStream;
      @ signals (NullPointerException) out == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public PrintWriter(Writer out, boolean flushesLines);

    /*@ ensures theTarget == out && theRoot == this && theStream == out.theRoot;
      @ signals (NullPointerException) out == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public PrintWriter(OutputStream out, boolean flushesLines);

    /*@ ensures theRoot == this && \fresh(theStream) && theTarget == theStream;
      @ signals (NullPointerException) path == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public PrintWriter(String path) throws FileNotFoundException;

    /*@ ensures theRoot == this && \fresh(theStream) && theTarget == theStream;
      @ signals (NullPointerException) file == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public PrintWriter(File file) throws FileNotFoundException;

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public void print(String text);

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public void print(char value);

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public void print(int value);

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public void print(long value);

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public void print(double value);

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public void println();

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public void println(String text);

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public void println(char value);

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public void println(int value);

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public void println(long value);

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public void println(double value);

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public void flush();

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public void close();

    /*@ signals_only RuntimeException, Error;
      @ assignable written, theRoot.written, theStream.written; guarantees strong; callback
      @*/
    public void print(Object value);

    /*@ signals_only RuntimeException, Error;
      @ assignable written, theRoot.written, theStream.written; guarantees strong; callback
      @*/
    public void println(Object value);

    /*@ ensures \result == this;
      @ signals_only RuntimeException, Error;
      @ assignable written, theRoot.written, theStream.written; guarantees basic; callback
      @*/
    public PrintWriter printf(String format, Object... arguments);

    /*@ ensures \result == this;
      @ signals_only RuntimeException, Error;
      @ assignable written, theRoot.written, theStream.written; guarantees basic; callback
      @*/
    public PrintWriter format(String format, Object... arguments);

    //@ assignable written, theRoot.written, theStream.written; guarantees nothrow;
    public boolean checkError();

    public void write(char[] units, int offset, int count);
}
