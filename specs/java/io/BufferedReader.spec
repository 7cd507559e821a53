package java.io;

public class BufferedReader extends Reader {
    //@ ghost final wrapped Reader theSource;

    /*@ ensures theSource == in && theRoot == in.theRoot && theStream == in.theStream;
      @ signals (NullPointerException) in == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public BufferedReader(Reader in);

    /*@ ensures theSource == in && theRoot == in.theRoot && theStream == in.theStream;
      @ signals (NullPointerException) in == null;
      @ signals (IllegalArgumentException) size <= 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public BufferedReader(Reader in, int size);

    /*@ signals_only IOException; assignable consumed, theRoot.consumed, theStream.consumed;
      @ guarantees basic;
      @*/
    public String readLine() throws IOException;

    public int read(char[] units, int offset, int count) throws IOException;
    public void close() throws IOException;
}
