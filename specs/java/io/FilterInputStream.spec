package java.io;

/** A null stream is charged to the constructor, though the JDK notices it only in use. */
public class FilterInputStream extends InputStream {
    protected volatile /*@ wrapped @*/ InputStream in;

    /*@ ensures this.in == in;
      @ signals (NullPointerException) in == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    protected FilterInputStream(InputStream in) { this.in = in; }

    public int read() throws IOException { return in.read(); }

    public int read(byte[] octets) throws IOException { return read(octets, 0, octets.length); }

    public int read(byte[] octets, int offset, int count) throws IOException {
        return in.read(octets, offset, count);
    }

    public int available() throws IOException { return in.available(); }
    public void close() throws IOException { in.close(); }
}
