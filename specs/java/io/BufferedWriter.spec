package java.io;

public class BufferedWriter extends Writer {
    //@ ghost final wrapped Writer theTarget;

    /*@ ensures theTarget == out && theRoot == out.theRoot && theStream == out.theStream;
      @ signals (NullPointerException) out == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public BufferedWriter(Writer out);

    /*@ ensures theTarget == out && theRoot == out.theRoot && theStream == out.theStream;
      @ signals (NullPointerException) out == null;
      @ signals (IllegalArgumentException) size <= 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public BufferedWriter(Writer out, int size);

    /*@ signals_only IOException; assignable written, theRoot.written, theStream.written;
      @ guarantees basic;
      @*/
    public void newLine() throws IOException;

    public void write(char[] units, int offset, int count) throws IOException;
    public void flush() throws IOException;
    public void close() throws IOException;
}
