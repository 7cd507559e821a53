// Native blocks: who owns them, how far they are written, and what a callback or an exception leaves of them.
import java.lang.reflect.Field;
import java.util.Objects;
import sun.misc.Unsafe;

public final class Blocks {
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

    public static long filledByLoop(int count) { //~ audit => proved
        if (count <= 0) return 0;
        long block = U.allocateMemory(8L * count);
        for (int i = 0; i < count; i++) U.putLong(block + 8L * i, i);
        long total = 0;
        for (int i = 0; i < count; i++) total += U.getLong(block + 8L * i);
        U.freeMemory(block);
        return total;
    }

    public static long filledFromOne(int count) { //~ audit => failed initialised
        if (count <= 0) return 0;
        long block = U.allocateMemory(8L * count);
        for (int i = 1; i < count; i++) U.putLong(block + 8L * i, i);
        return U.getLong(block);
    }

    public static byte[] throughScratch(byte[] data, Runnable meanwhile) { //~ audit => proved
        byte[] copy = new byte[data.length];
        long block = U.allocateMemory(data.length);
        try {
            U.copyMemory(data, BYTES, null, block, data.length);
            meanwhile.run();
            U.copyMemory(null, block, copy, BYTES, data.length);
        } finally {
            U.freeMemory(block);
        }
        return copy;
    }

    public static int afterReallocation() { //~ audit => failed allocated
        long block = U.allocateMemory(4);
        U.putInt(block, 1);
        U.freeMemory(U.reallocateMemory(block, 8));
        return U.getInt(block);
    }

    public static long misaligned() { //~ audit => failed aligned
        long block = U.allocateMemory(16);
        U.setMemory(block, 16, (byte) 0);
        return U.getLongVolatile(null, block + 8) + U.getLongVolatile(null, block + 4);
    }

    public static final class Pair {
        private long keys;
        private long values;
        private final int count;
        private boolean isOpen = true;

        public Pair(int count) {
            if (count < 1) throw new IllegalArgumentException();
            this.count = count;
            keys = U.allocateMemory(4L * count);
            values = U.allocateMemory(8L * count);
            U.setMemory(keys, 4L * count, (byte) 0);
            U.setMemory(values, 8L * count, (byte) 0);
        }

        public long add(int index) { //~ audit => proved
            if (!isOpen) throw new IllegalStateException();
            Objects.checkIndex(index, count);
            return U.getAndAddLong(null, values + 8L * index, U.getInt(keys + 4L * index));
        }

        public void copyFrom(Pair other) { //~ audit => proved
            if (!isOpen || !other.isOpen) throw new IllegalStateException();
            U.copyMemory(other.keys, keys, 4L * Math.min(count, other.count));
        }

        public void copyFromAny(Pair other) { //~ audit => failed allocated
            if (!isOpen) throw new IllegalStateException();
            U.copyMemory(other.keys, keys, 4L * Math.min(count, other.count));
        }

        public void close() { //~ audit => proved
            if (!isOpen) return;
            isOpen = false;
            U.freeMemory(keys);
            U.freeMemory(values);
        }
    }

    public static final class Bump {
        private final long start = U.allocateMemory(64);
        private final long limit = start + 64;
        private long cursor = start;

        public void write(int value) { //~ audit => proved
            if (limit - cursor < 4) throw new IllegalStateException();
            U.putInt(cursor, value);
            cursor += 4;
        }

        public int last() { return cursor == start ? 0 : U.getInt(cursor - 4); } //~ audit => unknown limit
    }

    public static final class Shared {
        private long address;

        public Shared() { address = U.allocateMemory(8); }
        public Shared(Shared other) { address = other.address; }

        public void close() { //~ audit => failed allocated
            U.freeMemory(address);
            address = 0;
        }
    }

    public static final class Noisy {
        private long address = U.allocateMemory(8);

        public void touch() { if (address != 0) U.putLong(address, 0); } //~ audit => failed allocated

        public void close(Runnable listener) { //~ audit => failed allocated
            U.freeMemory(address);
            listener.run();
            address = 0;
        }
    }

    public static final class Filling {
        private final long address = U.allocateMemory(16 * 4);
        private int size;

        public void add(int value) { //~ audit => failed in-bounds
            if (size > 16) throw new IllegalStateException();
            U.putInt(address + 4L * size++, value);
        }
    }
}
