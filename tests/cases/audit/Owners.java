// A class that frees a block twice, or too early, spoils no proof of another.
//~ options: -j1
import java.lang.reflect.Field;
import java.util.Objects;
import sun.misc.Unsafe;

public final class Owners {
    private static final Unsafe U = unsafe();

    private static Unsafe unsafe() {
        try {
            Field field = Unsafe.class.getDeclaredField("theUnsafe");
            field.setAccessible(true);
            return (Unsafe) field.get(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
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
}
