// Objects over arrays: views, rings and readers, and what a client can do to them.
//~ options: -j1
import java.lang.reflect.Field;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Objects;
import sun.misc.Unsafe;

public final class Holders {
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

    public static final class View {
        private final byte[] data;
        private final int offset;
        private final int length;

        public View(byte[] data, int offset, int length) {
            Objects.checkFromIndexSize(offset, length, data.length);
            this.data = data;
            this.offset = offset;
            this.length = length;
        }

        public View slice(int from, int count) {
            Objects.checkFromIndexSize(from, count, length);
            return new View(data, offset + from, count);
        }

        public int intAt(int index) { //~ audit => proved
            if (index < 0 || index > length - 4) throw new IndexOutOfBoundsException();
            return U.getInt(data, BYTES + offset + index);
        }
    }

    public static final class Untyped {
        private final Object base;
        private final long offset;
        private final int length;

        private Untyped(Object base, long offset, int length) {
            this.base = base;
            this.offset = offset;
            this.length = length;
        }

        public static Untyped of(byte[] data) { return new Untyped(data, BYTES, data.length); }

        public static Untyped of(int[] data) {
            return new Untyped(data, Unsafe.ARRAY_INT_BASE_OFFSET, Math.multiplyExact(data.length, 4));
        }

        public byte get(int index) { return U.getByte(base, offset + Objects.checkIndex(index, length)); } //~ audit => proved
    }

    public static final class Ring {
        private final long[] slots;
        private final int mask;
        private long head;

        public Ring(int bits) {
            slots = new long[1 << Objects.checkIndex(bits, 20)];
            mask = slots.length - 1;
        }

        public void offer(long value) { //~ audit => proved
            U.putOrderedLong(slots, Unsafe.ARRAY_LONG_BASE_OFFSET + ((head++ & mask) << 3), value);
        }
    }

    public static final class EmptyRing {
        private final long[] slots;

        public EmptyRing(int size) { slots = new long[size]; }

        public long at(int hash) { //~ audit => failed in-bounds
            return U.getLong(slots, Unsafe.ARRAY_LONG_BASE_OFFSET + 8L * (hash & slots.length - 1));
        }
    }

    public static final class Indexed {
        private final byte[] data = new byte[8];
        private final int[] positions;

        public Indexed(int[] positions) {
            if (positions.length != 1) throw new IllegalArgumentException();
            Objects.checkIndex(positions[0], 8);
            this.positions = positions;
        }

        public byte first() { return U.getByte(data, BYTES + positions[0]); } //~ audit => failed in-bounds
    }

    public static final class Writer {
        private byte[] data = new byte[8];
        private int position;

        public void write(long value) { //~ audit => proved
            if (data.length - position < 8) data = Arrays.copyOf(data, Math.addExact(data.length, data.length));
            U.putLong(data, BYTES + position, value);
            position += 8;
        }
    }

    public static final class Seeker {
        private final byte[] data = new byte[8];
        private int position;

        public void seek(int to) {
            position = to;
            Objects.checkIndex(to, data.length);
        }

        public byte peek() { return U.getByte(data, BYTES + position); } //~ audit => failed in-bounds
    }

    public interface Range {
        int end();
    }

    public static byte askedTwice(byte[] data, Range range) { //~ audit => failed in-bounds
        Objects.checkIndex(range.end(), data.length);
        return U.getByte(data, BYTES + range.end());
    }

    public static byte askedOnce(byte[] data, Range range) { //~ audit => proved
        return U.getByte(data, BYTES + Objects.checkIndex(range.end(), data.length));
    }

    public static long fromStream(InputStream input) throws IOException { //~ audit => failed in-bounds
        byte[] buffer = new byte[16];
        int count = input.read(buffer);
        return count > 0 ? U.getByte(buffer, BYTES + count - 1) : 0;
    }

    public static class Checked {
        private final byte[] data = new byte[4];

        protected void check(int index) { Objects.checkIndex(index, data.length); }

        public final byte get(int index) { //~ audit => failed in-bounds
            check(index);
            return U.getByte(data, BYTES + index);
        }
    }

    public static class Early {
        private final byte[] data;

        public Early() {
            ready();
            data = new byte[1];
        }

        protected void ready() { }

        public final byte first() { return U.getByte(data, BYTES); } //~ audit => failed non-null
    }
}
