package java.util.zip;

/** Users' own implementations are unknown code. */
public interface Checksum {
    void update(int octet);
    void update(byte[] octets, int offset, int count);
    long getValue();
    void reset();

    default void update(byte[] octets) { update(octets, 0, octets.length); }

    /** Each use of a stream that was given it works on it. */
    //@ assignable ((CRC32) this).theSum, ((Adler32) this).theSum;
    //@ guarantees nothrow; calls \nothing; hidden_step
    private void serveStream() { }
}
