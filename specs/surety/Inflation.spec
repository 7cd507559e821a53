package surety;

import java.util.zip.Adler32;
import java.util.zip.DataFormatException;

/**
 * Not in the JDK: reads the formats of RFC 1950 and 1951. A block that the input cuts short is read
 * again from its start once there is more.
 */
public final class Inflation {
    public final Octets input = new Octets();
    public final Octets output = new Octets();

    private final boolean isWrapped;
    private boolean hasHeader;
    private boolean hasLastBlock;
    private boolean isComplete;
    private int position; // in bits
    private int blockStart;
    private int outputStart;

    public Inflation(boolean isWrapped) { this.isWrapped = isWrapped; }

    public boolean isComplete() { return isComplete; }

    /** How many bytes of the input lie past the end of the data. */
    public int unused() { return isComplete ? input.size() - (position + 7) / 8 : 0; }

    public void advance() throws DataFormatException {
        try {
            while (!isComplete) {
                position = blockStart;
                output.truncate(outputStart);
                if (isWrapped && !hasHeader) readHeader();
                else if (hasLastBlock) readTrailer();
                else readBlock();
                blockStart = position;
                outputStart = output.size();
            }
        } catch (Starved starved) {
            // What has been decoded so far stays in the output.
        }
    }

    private void readHeader() throws DataFormatException, Starved {
        int method = bits(8);
        int flags = bits(8);
        demand((method << 8 | flags) % 31 == 0, "incorrect header check");
        demand((method & 15) == 8, "unknown compression method");
        demand(method >> 4 <= 7, "invalid window size");
        if ((flags & 0x20) != 0) presetDictionary();
        hasHeader = true;
    }

    private void readTrailer() throws DataFormatException, Starved {
        if (isWrapped) {
            bits(-position & 7);
            long stated = 0;
            for (int at = 0; at < 4; at++) stated = stated << 8 | bits(8);
            Adler32 sum = new Adler32();
            for (int at = 0; at < output.size(); at++) sum.update(output.get(at));
            demand(stated == sum.getValue(), "incorrect data check");
        }
        isComplete = true;
    }

    private void readBlock() throws DataFormatException, Starved {
        boolean isLast = bits(1) == 1;
        int type = bits(2);
        demand(type != 3, "invalid block type");
        if (type == 0) readStored();
        else if (type == 1) readCoded(null, null);
        else readDynamic();
        hasLastBlock = isLast;
    }

    private void readStored() throws DataFormatException, Starved {
        bits(-position & 7);
        int count = bits(16);
        demand(count == (bits(16) ^ 0xffff), "invalid stored block lengths");
        for (int at = 0; at < count; at++) output.add(bits(8));
    }

    private void readDynamic() throws DataFormatException, Starved {
        int literalCount = bits(5) + 257;
        int distanceCount = bits(5) + 1;
        int lengthCount = bits(4) + 4;
        demand(literalCount <= 286 && distanceCount <= 30, "too many length or distance symbols");
        int[] order = {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};
        int[] lengths = new int[literalCount + distanceCount];
        for (int at = 0; at < lengthCount; at++) lengths[order[at]] = bits(3);
        Code ofLengths = new Code(lengths, 0, order.length);
        for (int at = 0; at < lengths.length;) {
            int symbol = decode(ofLengths);
            int count = symbol < 16 ? 1 : symbol < 18 ? 3 + bits(symbol - 14) : 11 + bits(7);
            demand(at + count <= lengths.length && (symbol != 16 || at > 0),
                "invalid bit length repeat");
            int length = symbol < 16 ? symbol : symbol == 16 ? lengths[at - 1] : 0;
            for (; count > 0; count--) lengths[at++] = length;
        }
        readCoded(new Code(lengths, 0, literalCount),
            new Code(lengths, literalCount, distanceCount));
    }

    /** Null stands for the fixed code. */
    private void readCoded(Code literals, Code distances) throws DataFormatException, Starved {
        while (true) {
            int symbol = literals == null ? fixedSymbol() : decode(literals);
            if (symbol == 256) return;
            demand(symbol < 286, "invalid literal/length code");
            if (symbol < 256) {
                output.add(symbol);
                continue;
            }
            int length = symbol == 285 ? 258 : 3 + extended(symbol - 257, 4);
            int code = distances == null ? highFirst(0, 5) : decode(distances);
            demand(code < 30, "invalid distance code");
            int distance = 1 + extended(code, 2);
            demand(distance <= output.size(), "invalid distance too far back");
            for (; length > 0; length--) output.add(output.get(output.size() - distance));
        }
    }

    /** After the first two groups of codes, each group takes one more extra bit. */
    private int extended(int code, int group) throws Starved {
        int extra = code / group - 1;
        return extra <= 0 ? code : (group + code % group << extra) + bits(extra);
    }

    private int fixedSymbol() throws Starved {
        int code = highFirst(0, 7);
        if (code < 0x18) return 256 + code;
        code = highFirst(code, 1);
        if (code < 0xc0) return code - 0x30;
        return code < 0xc8 ? 280 + code - 0xc0 : highFirst(code, 1) - 0x100;
    }

    private int decode(Code table) throws DataFormatException, Starved {
        int rank = 0; // among the codes of the current length
        int shorter = 0;
        for (int length = 1; length < table.counts.length; length++) {
            rank = highFirst(rank, 1);
            if (rank < table.counts[length]) return table.symbols[shorter + rank];
            rank -= table.counts[length];
            shorter += table.counts[length];
        }
        throw new DataFormatException("invalid code");
    }

    private int highFirst(int code, int count) throws Starved {
        for (; count > 0; count--) code = code << 1 | bits(1);
        return code;
    }

    private int bits(int count) throws Starved {
        if (position + count > 8 * input.size()) throw new Starved();
        int value = 0;
        for (int at = 0; at < count; at++, position++) {
            value |= (input.get(position >> 3) >> (position & 7) & 1) << at;
        }
        return value;
    }

    private static void demand(boolean holds, String fault) throws DataFormatException {
        if (!holds) throw new DataFormatException(fault);
    }

    private static native void presetDictionary();

    private static final class Starved extends Exception { }

    /** A canonical Huffman code: how many symbols have each length, and the symbols in order. */
    private static final class Code {
        final int[] counts = new int[16];
        final int[] symbols;

        Code(int[] lengths, int offset, int count) {
            symbols = new int[count];
            int next = 0;
            for (int length = 1; length < counts.length; length++) {
                for (int symbol = 0; symbol < count; symbol++) {
                    if (lengths[offset + symbol] != length) continue;
                    counts[length]++;
                    symbols[next++] = symbol;
                }
            }
        }
    }
}
