package java.io;

import java.nio.charset.Charset;

public class OutputStreamWriter extends Writer {
    //@ ghost final wrapped OutputStream theTarget;

    /*@ ensures theTarget == out && theRoot == this && theStream == out.theRoot;
      @ signals (NullPointerException) out == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public OutputStreamWriter(OutputStream out);

    /*@ ensures theTarget == out && theRoot == this && theStream == out.theRoot;
      @ signals (NullPointerException) out == null || charset == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public OutputStreamWriter(OutputStream out, Charset charset);

    /*@ ensures theTarget == out && theRoot == this && theStream == out.theRoot;
      @ signals (NullPointerException) out == null || charset == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public OutputStreamWriter(OutputStream out, String charset) throws UnsupportedEncodingException;

    public void write(char[] units, int offset, int count) throws IOException;
    public void flush() throws IOException;
    public void close() throws IOException;
}
