// Native blocks: who owns them, how far they are written, and what a callback or an exception leaves of them.
//~ options: -j1
import java.lang.reflect.Field;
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
}
