package surety;

import java.util.zip.Adler32;

/**
 * Not in the JDK: writes the formats of RFC 1950 and 1951. It seeks no repeats and uses only the
 * fixed codes, which is what zlib does with a short text that has no repeats.
 */
public final class Deflation {
    public final Octets input = new Octets();
    public final Octets output = new Octets();

    private final boolean isWrapped;
    private final Adler32 sum = new Adler32();
    private boolean isFlushed;
    private boolean isComplete;
    private int bits;
    private int bitCount;

    public Deflation(boolean isWrapped) { this.isWrapped = isWrapped; }

    public boolean isComplete() { return isComplete; }

    public void begin(int level) {
        if (!isWrapped || output.size() > 0) return;
        output.add(0x78);
        output.add(level == -1 || level == 6 ? 0x9c : level < 2 ? 0x01 : level < 6 ? 0x5e : 0xda);
    }

    /** Ends with an empty stored block, so that all input so far can be read back. */
    public void flush(int level) {
        if (isComplete || isFlushed && input.left() == 0) return;
        if (input.left() > 0) writeBlock(level, false);
        writeStored(false);
        isFlushed = true;
    }

    public void complete(int level) {
        if (isComplete) return;
        writeBlock(level, true);
        align();
        for (int shift = 24; isWrapped && shift >= 0; shift -= 8) {
            output.add((int) (sum.getValue() >> shift));
        }
        isComplete = true;
    }

    private void writeBlock(int level, boolean isLast) {
        if (level == 0) {
            writeStored(isLast);
            return;
        }
        put(isLast ? 3 : 2, 3);
        while (input.left() > 0) {
            int octet = next();
            if (octet < 144) putCode(0x30 + octet, 8);
            else putCode(0x100 + octet, 9);
        }
        putCode(0, 7);
    }

    private void writeStored(boolean isLast) {
        do {
            int count = Math.min(input.left(), 0xffff);
            put(isLast && count == input.left() ? 1 : 0, 3);
            align();
            put(count, 16);
            put(count ^ 0xffff, 16);
            for (int at = 0; at < count; at++) output.add(next());
        } while (input.left() > 0);
    }

    private int next() {
        int octet = input.take();
        sum.update(octet);
        return octet;
    }

    /** A Huffman code has its high bit first. */
    private void putCode(int code, int length) {
        for (int bit = length - 1; bit >= 0; bit--) put(code >> bit & 1, 1);
    }

    private void put(int value, int length) {
        bits |= value << bitCount;
        for (bitCount += length; bitCount >= 8; bitCount -= 8, bits >>>= 8) output.add(bits);
    }

    private void align() { put(0, -bitCount & 7); }
}
