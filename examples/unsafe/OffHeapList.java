import java.lang.reflect.Field;
import sun.misc.Unsafe;

/**
 * A list of longs in native memory. `surety audit` infers that the block has room for `capacity`
 * of them, of which the first `size` are written. `surety verify` proves the guarantees.
 */
public final class OffHeapList implements AutoCloseable {
    private static final Unsafe UNSAFE = unsafe();

    private long address;
    private int capacity;
    private int size;

    //@ guarantees strong;
    public void add(long value) {
        if (size == capacity) {
            if (capacity >= 1 << 30) throw new IllegalStateException("full");
            int larger = 2 * capacity + 1;
            // The allocation may throw. Swap these lines, and both commands fail.
            address = UNSAFE.reallocateMemory(address, 8L * larger);
            capacity = larger;
        }
        UNSAFE.putLong(address + 8L * size, value);
        size++;
    }

    //@ guarantees strong;
    public long get(int index) {
        if (index < 0 || index >= size) throw new IndexOutOfBoundsException();
        return UNSAFE.getLong(address + 8L * index);
    }

    @Override
    public void close() {
        UNSAFE.freeMemory(address);
        address = 0;
        capacity = 0;
        size = 0;
    }

    private static Unsafe unsafe() {
        try {
            Field field = Unsafe.class.getDeclaredField("theUnsafe");
            field.setAccessible(true);
            return (Unsafe) field.get(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
