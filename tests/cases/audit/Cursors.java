// Addresses and counts that move towards the end of a block.
//~ options: -j1
import java.lang.reflect.Field;
import sun.misc.Unsafe;

public final class Cursors {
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

    public static final class Bump {
        private final long start = U.allocateMemory(64);
        private final long limit = start + 64;
        private long cursor = start;

        public void write(int value) { //~ audit => proved
            if (limit - cursor < 4) throw new IllegalStateException();
            U.putInt(cursor, value);
            cursor += 4;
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
