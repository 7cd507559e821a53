package java.io;

import java.util.Arrays;
import java.util.Objects;

public /*@ needs_no_closing @*/ class ByteArrayOutputStream extends OutputStream {
    private byte[] held = new byte[0];
    private int size;

    //@ ensures theRoot == this; assignable \nothing; guarantees nothrow;
    public ByteArrayOutputStream() { }

    /*@ ensures theRoot == this;
      @ signals (IllegalArgumentException) capacity < 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public ByteArrayOutputStream(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Negative initial size: " + capacity);
    }

    //@ assignable written; guarantees nothrow;
    //@ calls \nothing;
    public void write(int octet) {
        if (size == held.length) held = Arrays.copyOf(held, 2 * size + 32);
        held[size++] = (byte) octet;
    }

    /*@ signals (NullPointerException) octets == null;
      @ signals (IndexOutOfBoundsException) !(0 <= count && 0 <= offset <= octets.length - count);
      @ assignable written; guarantees strong;
      @ calls \nothing; retains \nothing;
      @*/
    public void write(byte[] octets, int offset, int count) {
        Objects.checkFromIndexSize(offset, count, octets.length);
        for (int at = offset; at < offset + count; at++) write(octets[at]);
    }

    //@ signals (NullPointerException) octets == null; assignable written; guarantees strong;
    //@ calls this.write; retains \nothing;
    public void writeBytes(byte[] octets) { write(octets, 0, octets.length); }

    //@ assignable written; guarantees nothrow;
    //@ calls \nothing;
    public void reset() { size = 0; }

    //@ ensures \result >= 0; guarantees nothrow; strictly_pure
    //@ calls \nothing;
    public int size() { return size; }

    //@ ensures \result != null && \fresh(\result); assignable \nothing; guarantees nothrow;
    //@ calls \nothing;
    public byte[] toByteArray() { return Arrays.copyOf(held, size); }

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    //@ calls \nothing;
    public String toString() { return new String(toByteArray()); }

    //@ assignable \nothing; guarantees nothrow;
    //@ calls \nothing;
    public void close() throws IOException { }
}
