package java.io;

import java.util.Arrays;
import java.util.Objects;

public /*@ needs_no_closing @*/ class ByteArrayInputStream extends InputStream {
    private byte[] octets;
    private int next;
    private int end;

    /*@ ensures theRoot == this && octets != null;
      @ signals (NullPointerException) octets == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public ByteArrayInputStream(byte[] octets) { this(octets, 0, octets.length); }

    /*@ ensures theRoot == this && octets != null;
      @ signals (NullPointerException) octets == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public ByteArrayInputStream(byte[] octets, int offset, int count) {
        this.octets = octets;
        next = offset;
        end = Math.min(offset + count, octets.length);
    }

    /*@ ensures -1 <= \result <= 255;
      @ signals_only ArrayIndexOutOfBoundsException; assignable consumed; guarantees basic;
      @ calls \nothing;
      @*/
    public int read() { return next < end ? octets[next++] & 255 : -1; }

    //@ assignable \nothing; guarantees nothrow;
    //@ calls \nothing;
    public void close() throws IOException { }

    public int available() { return end - next; }
    public byte[] readAllBytes() { return Arrays.copyOfRange(octets, next, next = end); }

    //@ calls \nothing; retains \nothing;
    public int read(byte[] target, int offset, int count) {
        Objects.checkFromIndexSize(offset, count, target.length);
        if (next >= end) return -1;
        int done = Math.min(count, end - next);
        System.arraycopy(octets, next, target, offset, done);
        next += done;
        return done;
    }
}
