// Loops over arrays, by words, by addresses, downwards and nested.
//~ options: -j1
import java.lang.reflect.Field;
import sun.misc.Unsafe;

public final class Walks {
    private static final Unsafe U = unsafe();
    private static final long BYTES = U.arrayBaseOffset(byte[].class);

    private static Unsafe unsafe() {
        try {
            Field field = Unsafe.class.getDeclaredField("theUnsafe");
            field.setAccessible(true);
            return (Unsafe) field.get(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    public static long byAddress(byte[] data) { //~ audit => proved
        long at = BYTES;
        long end = at + data.length;
        long total = 0;
        while (end - at >= 16) {
            total += U.getLong(data, at) ^ U.getLong(data, at + 8);
            at += 16;
        }
        while (at < end) total += U.getByte(data, at++);
        return total;
    }

    public static long pastTheEnd(byte[] data) { //~ audit => failed in-bounds
        long total = 0;
        for (long at = BYTES; at <= BYTES + data.length; at++) total += U.getByte(data, at);
        return total;
    }

    public static long downwards(byte[] data) { //~ audit => proved
        long total = 0;
        int i = data.length;
        for (; i >= 4; i -= 4) total += U.getInt(data, BYTES + i - 4);
        while (--i >= 0) total += U.getByte(data, BYTES + i);
        return total;
    }

    public static long tooFarDown(byte[] data) { //~ audit => failed in-bounds
        long total = 0;
        for (int i = data.length; i > 0; i -= 4) total += U.getInt(data, BYTES + i - 4);
        return total;
    }

    public static long byCount(byte[] data) { //~ audit => proved
        long total = 0;
        int words = data.length >>> 3;
        for (int word = 0; word < words; word++) total += U.getLong(data, BYTES + ((long) word << 3));
        for (int i = words * 8; i < data.length; i++) total += U.getByte(data, BYTES + i);
        return total;
    }

    public static long byRoundedCount(byte[] data) { //~ audit => failed in-bounds
        long total = 0;
        for (int word = 0; word < (data.length + 7) / 8; word++) total += U.getLong(data, BYTES + 8L * word);
        return total;
    }

    public static void reverse(byte[] data) { //~ audit => proved
        for (long low = BYTES, high = BYTES + data.length - 1; low < high; low++, high--) {
            byte saved = U.getByte(data, low);
            U.putByte(data, low, U.getByte(data, high));
            U.putByte(data, high, saved);
        }
    }

    public static void widen(byte[] from, int[] to) { //~ audit => proved
        if (to.length < from.length) throw new IllegalArgumentException();
        long target = Unsafe.ARRAY_INT_BASE_OFFSET;
        for (int left = from.length, i = 0; left > 0; left--, target += 4) U.putInt(to, target, U.getByte(from, BYTES + i++));
    }

    public static int find(byte[] text, byte[] word) { //~ audit => proved
        next:
        for (int start = 0; start <= text.length - word.length; start++) {
            for (int i = 0; i < word.length; i++) {
                if (U.getByte(text, BYTES + start + i) != U.getByte(word, BYTES + i)) continue next;
            }
            return start;
        }
        return -1;
    }

    public static long varint(byte[] data, int from) { //~ audit => proved
        if (from < 0) throw new IllegalArgumentException();
        long value = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            if (from >= data.length) throw new IllegalArgumentException();
            byte next = U.getByte(data, BYTES + from++);
            value |= (long) (next & 0x7F) << shift;
            if (next >= 0) break;
        }
        return value;
    }

    public static long varintWithMargin(byte[] data) { //~ audit => failed in-bounds
        if (data.length < 9) throw new IllegalArgumentException();
        long value = 0;
        for (int shift = 0, at = 0; shift < 64; shift += 7) {
            byte next = U.getByte(data, BYTES + at++);
            value |= (long) (next & 0x7F) << shift;
            if (next >= 0) break;
        }
        return value;
    }

    public static int afterHeader(byte[] data) { //~ audit => failed in-bounds
        if (data.length < 8 || U.getInt(data, BYTES) != 0x1badf00d) return -1;
        int skip = U.getShort(data, BYTES + 4);
        return skip > data.length - 4 ? -1 : U.getInt(data, BYTES + skip);
    }

    public static long cell(long[] grid, int rows, int columns, int row, int column) { //~ audit => proved
        if (row < 0 || row >= rows || column < 0 || column >= columns || (long) rows * columns > grid.length) {
            throw new IllegalArgumentException();
        }
        return U.getLong(grid, Unsafe.ARRAY_LONG_BASE_OFFSET + 8 * ((long) row * columns + column));
    }

    public static int byTail(byte[] data) { //~ audit => proved
        long at = BYTES + (data.length & ~3);
        int tail = 0;
        switch (data.length & 3) {
            case 3: tail |= U.getByte(data, at + 2) << 16;
            case 2: tail |= U.getByte(data, at + 1) << 8;
            case 1: tail |= U.getByte(data, at);
            default: return tail;
        }
    }
}
