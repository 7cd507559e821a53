package java.io;

/** The JDK notices a null stream only in use. The constructor is charged with it as well. */
public class FilterOutputStream extends OutputStream {
    protected /*@ wrapped @*/ OutputStream out;

    /*@ ensures this.out == out;
      @ signals (NullPointerException) out == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public FilterOutputStream(OutputStream out) { this.out = out; }

    /*@ signals (NullPointerException) out == null;
      @ assignable written, theRoot.written; guarantees basic;
      @*/
    public void write(int octet) throws IOException { out.write(octet); }

    /*@ signals (NullPointerException) octets == null || out == null;
      @ assignable written, theRoot.written; guarantees basic;
      @*/
    public void write(byte[] octets) throws IOException { write(octets, 0, octets.length); }

    /*@ signals (NullPointerException) octets == null || out == null;
      @ signals (IndexOutOfBoundsException) !(0 <= count && 0 <= offset <= octets.length - count);
      @ assignable written, theRoot.written; guarantees basic;
      @*/
    public void write(byte[] octets, int offset, int count) throws IOException {
        super.write(octets, offset, count);
    }

    /*@ signals (NullPointerException) out == null;
      @ assignable written, theRoot.written; guarantees basic;
      @*/
    public void flush() throws IOException { out.flush(); }

    /*@ signals (NullPointerException) out == null;
      @ assignable written, theRoot.written; guarantees basic;
      @*/
    public void close() throws IOException {
        try (OutputStream closing = out) {
            flush();
        }
    }
}
