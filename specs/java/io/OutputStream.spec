package java.io;

public abstract class OutputStream implements Closeable, Flushable {
    /** The innermost stream under it, or itself. */
    //@ public ghost final OutputStream theRoot;

    /** Stands for all that has been done to the stream. */
    //@ public ghost int written;

    //@ assignable \nothing; guarantees nothrow;
    public OutputStream() { }

    //@ signals_only IOException; assignable written, theRoot.written; guarantees basic;
    public abstract void write(int octet) throws IOException;

    /*@ signals (NullPointerException) octets == null;
      @ assignable written, theRoot.written; guarantees basic;
      @*/
    public void write(byte[] octets) throws IOException { write(octets, 0, octets.length); }

    /*@ signals (NullPointerException) octets == null;
      @ signals (IndexOutOfBoundsException) !(0 <= count && 0 <= offset <= octets.length - count);
      @ assignable written, theRoot.written; guarantees basic;
      @*/
    public void write(byte[] octets, int offset, int count) throws IOException {
        if (count < 0 || offset < 0 || offset > octets.length - count) {
            throw new IndexOutOfBoundsException();
        }
        for (int at = offset; at < offset + count; at++) write(octets[at]);
    }

    //@ signals_only IOException; assignable written, theRoot.written; guarantees basic;
    public void flush() throws IOException { }

    //@ signals_only IOException; assignable written, theRoot.written; guarantees basic;
    public void close() throws IOException { }
}
