package surety;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;

/** Not in the JDK: a row of bytes that grows at its end and is taken from its start. */
public final class Octets {
    private byte[] held = new byte[32];
    private int size;
    private int taken;

    /** Those that have been taken count too. */
    public int size() { return size; }

    public int taken() { return taken; }
    public int left() { return size - taken; }
    public int get(int index) { return held[index] & 255; }
    public int take() { return get(taken++); }
    public void truncate(int kept) { size = kept; }

    public void add(int octet) {
        if (size == held.length) held = Arrays.copyOf(held, 2 * size);
        held[size++] = (byte) octet;
    }

    public void add(byte[] octets, int offset, int count) {
        for (int at = offset; at < offset + count; at++) add(octets[at]);
    }

    /** Returns how many it took. */
    public int take(byte[] octets, int offset, int most) {
        int count = Math.min(most, left());
        System.arraycopy(held, taken, octets, offset, count);
        taken += count;
        return count;
    }

    public static void checkRange(byte[] octets, int offset, int count) {
        if (offset > octets.length - count || offset < 0 || count < 0) {
            throw new ArrayIndexOutOfBoundsException();
        }
    }

    // Numbers in archives have their low byte first.

    public static void writeNumber(OutputStream out, long number, int size) throws IOException {
        for (int at = 0; at < size; at++, number >>>= 8) out.write((int) number & 255);
    }

    public static long readNumber(InputStream in, int size) throws IOException {
        long number = 0;
        for (int at = 0; at < size; at++) {
            long octet = in.read();
            if (octet < 0) throw new EOFException();
            number |= octet << 8 * at;
        }
        return number;
    }

    public static long numberAt(byte[] octets, int offset, int size) {
        long number = 0;
        for (int at = 0; at < size; at++) number |= (octets[offset + at] & 255L) << 8 * at;
        return number;
    }
}
