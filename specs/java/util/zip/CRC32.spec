package java.util.zip;

public class CRC32 implements Checksum {
    /** Stands for all that it has been given. */
    //@ public ghost int theSum;

    private int sum;

    //@ assignable \nothing; guarantees nothrow;
    public CRC32() { }

    //@ assignable theSum; guarantees nothrow;
    public void update(int octet) { add(octet & 255); }

    /*@ signals (NullPointerException) octets == null;
      @ signals (ArrayIndexOutOfBoundsException) !(0 <= count && 0 <= offset <= octets.length - count);
      @ assignable theSum; guarantees strong;
      @ calls \nothing; retains \nothing;
      @*/
    public void update(byte[] octets, int offset, int count) {
        surety.Octets.checkRange(octets, offset, count);
        for (int at = offset; at < offset + count; at++) add(octets[at] & 255);
    }

    //@ ensures 0 <= \result <= 4294967295L; assignable \nothing; guarantees nothrow;
    public long getValue() { return sum & 0xffffffffL; }

    //@ assignable theSum; guarantees nothrow;
    public void reset() { sum = 0; }

    private void add(int octet) {
        int rest = ~sum ^ octet;
        for (int bit = 0; bit < 8; bit++) rest = rest >>> 1 ^ 0xedb88320 & -(rest & 1);
        sum = ~rest;
    }
}
