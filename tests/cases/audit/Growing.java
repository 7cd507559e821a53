// A buffer that grows by copying, with a loop that appends, an iterator and a view.
//~ options: -j1
import java.lang.reflect.Field;
import java.util.Objects;
import java.util.function.IntSupplier;
import sun.misc.Unsafe;

public final class Growing {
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

    private long address = U.allocateMemory(16);
    private int capacity = 16;
    private int size;

    private void ensure(int more) {
        if (address == 0) throw new IllegalStateException("closed");
        if (more <= capacity - size) return;
        int larger = Math.max(Math.addExact(size, more), capacity * 2);
        long fresh = U.allocateMemory(larger);
        U.copyMemory(address, fresh, size);
        U.freeMemory(address);
        address = fresh;
        capacity = larger;
    }

    public void add(byte value) { //~ audit => proved
        ensure(1);
        U.putByte(address + size++, value);
    }

    public void addEach(byte[] values) { //~ audit => proved
        for (byte value : values) add(value);
    }

    public void addAll(byte[] values, int from, int length) { //~ audit => proved
        Objects.checkFromIndexSize(from, length, values.length);
        ensure(length);
        U.copyMemory(values, BYTES + from, null, address + size, length);
        size += length;
    }

    public void pad(int count) { //~ audit => proved
        if (count < 0) return;
        ensure(count);
        for (int i = 0; i < count; i++) U.putByte(address + size++, (byte) 0);
    }

    public void addLate(IntSupplier source) { //~ audit => failed allocated
        ensure(1);
        long at = address + size;
        U.putByte(at, (byte) source.getAsInt());
    }

    public byte get(int index) { return U.getByte(address + Objects.checkIndex(index, size)); } //~ audit => proved

    public byte spare(int index) { //~ audit => failed initialised
        ensure(0);
        return U.getByte(address + Objects.checkIndex(index, capacity));
    }

    public IntSupplier reader() {
        return new IntSupplier() {
            private int at;

            public int getAsInt() { return at < size ? U.getByte(address + at++) : -1; } //~ audit => proved
        };
    }

    public Runnable staleWriter() {
        ensure(0);
        long first = address;
        return () -> U.putByte(first, (byte) 0); //~ audit => failed allocated
    }

    public void close() { //~ audit => proved
        U.freeMemory(address);
        address = 0;
        capacity = size = 0;
    }
}
