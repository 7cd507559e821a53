package java.io;

import java.nio.charset.Charset;

public class InputStreamReader extends Reader {
    //@ ghost final wrapped InputStream theSource;

    /*@ ensures theSource == in && theRoot == this && theStream == in.theRoot;
      @ signals (NullPointerException) in == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public InputStreamReader(InputStream in);

    /*@ ensures theSource == in && theRoot == this && theStream == in.theRoot;
      @ signals (NullPointerException) in == null || charset == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public InputStreamReader(InputStream in, Charset charset);

    /*@ ensures theSource == in && theRoot == this && theStream == in.theRoot;
      @ signals (NullPointerException) in == null || charset == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public InputStreamReader(InputStream in, String charset) throws UnsupportedEncodingException;

    public int read(char[] units, int offset, int count) throws IOException;
    public void close() throws IOException;
}
