package java.io;

/** A null stream is charged to the constructor, although the JDK notices it only when it is used. */
public class FilterInputStream extends InputStream {
    protected volatile /*@ wrapped @*/ InputStream in;

    /*@ ensures this.in == in;
      @ signals (NullPointerException) in == null;
      @ assignable \nothing; guarantees strong;
      @*/
    protected FilterInputStream(InputStream in);

    public int read() throws IOException;
}
