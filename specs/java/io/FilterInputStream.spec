package java.io;

/** The JDK notices a null stream only in use. The constructor is charged with it as well. */
public class FilterInputStream extends InputStream {
    protected volatile /*@ wrapped @*/ InputStream in;

    /*@ ensures this.in == in;
      @ signals (NullPointerException) in == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    protected FilterInputStream(InputStream in) { this.in = in; }

    /*@ ensures -1 <= \result <= 255; signals (NullPointerException) in == null;
      @ assignable consumed, theRoot.consumed; guarantees basic;
      @ calls \held(this).{read, available};
      @*/
    public int read() throws IOException { return in.read(); }

    /*@ ensures -1 <= \result <= octets.length;
      @ signals (NullPointerException) octets == null || in == null;
      @ assignable consumed, theRoot.consumed, octets[*]; guarantees basic;
      @ calls this.read, \held(this).{read, available};
      @*/
    public int read(byte[] octets) throws IOException { return read(octets, 0, octets.length); }

    /*@ ensures \result == -1 || 0 <= \result <= count || count < 0;
      @ signals (NullPointerException) octets == null || in == null;
      @ signals (IndexOutOfBoundsException) !(0 <= count && 0 <= offset <= octets.length - count);
      @ assignable consumed, theRoot.consumed, octets[offset .. offset + count - 1]; guarantees
      @     basic;
      @ calls \held(this).{read, available};
      @*/
    public int read(byte[] octets, int offset, int count) throws IOException {
        return in.read(octets, offset, count);
    }

    /*@ ensures \result >= 0; signals (NullPointerException) in == null;
      @ assignable \nothing; guarantees strong;
      @ calls \held(this).available;
      @*/
    public int available() throws IOException { return in.available(); }

    /*@ signals (NullPointerException) in == null;
      @ assignable consumed, theRoot.consumed; guarantees basic;
      @*/
    public void close() throws IOException { in.close(); }
}
