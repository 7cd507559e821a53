// The constraints of an unsafe method bind its callers, and are all that it may count on.
//~ options: -j1
import java.lang.reflect.Field;
import sun.misc.Unsafe;

public final class Declared {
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

    //@ unsafe;
    //@ requires length >= 0 && \valid(null, address, length);
    public static void zero(long address, long length) { //~ audit => proved; verify => proved
        for (long i = 0; i < length; i++) U.putByte(address + i, (byte) 0);
    }

    //@ unsafe;
    //@ requires \valid(null, address, length);
    public static void zeroWords(long address, long length) { //~ audit => failed in-bounds; verify => failed in-bounds
        for (long i = 0; i < length; i += 8) U.putLong(address + i, 0);
    }

    //@ unsafe;
    //@ requires base != null && \valid(base, offset, 4) && \aligned(base, offset, 4);
    public static int increment(Object base, long offset) { return U.getAndAddInt(base, offset, 1); } //~ audit => proved

    //@ unsafe;
    //@ requires base != null && \valid(base, offset, 4);
    public static int decrement(Object base, long offset) { return U.getAndAddInt(base, offset, -1); } //~ audit => failed aligned

    //@ unsafe;
    //@ requires data != null && 0 <= index && index < data.length;
    static byte at(byte[] data, int index) { return U.getByte(data, BYTES + index); } //~ audit => proved

    //@ unsafe;
    //@ requires \allocated(address);
    public static void release(long address) { U.freeMemory(address); } //~ audit => proved

    public static byte scratch(int size) { //~ audit => proved
        if (size < 1) return 0;
        long block = U.allocateMemory(size);
        zero(block, size);
        byte last = U.getByte(block + size - 1);
        release(block);
        return last;
    }

    public static void tooMuch() { zero(U.allocateMemory(8), 9); } //~ audit => failed precondition; check => failed precondition

    public static int first(int[] counters) { //~ audit => proved
        return counters.length == 0 ? 0 : increment(counters, Unsafe.ARRAY_INT_BASE_OFFSET);
    }

    public static byte last(byte[] data) { return at(data, data.length - 1); } //~ audit => failed precondition

    public static final class Region {
        private final long address;
        private final int size;

        //@ unsafe;
        //@ requires \valid(null, address, size) && \initialised(address, size);
        public Region(long address, int size) {
            this.address = address;
            this.size = size;
        }

        // `release` may have been given the block meanwhile.
        public byte get(int index) { return index < 0 || index >= size ? 0 : U.getByte(address + index); } //~ audit => unknown limit
    }
}
