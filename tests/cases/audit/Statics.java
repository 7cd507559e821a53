// Static fields have an invariant too.
//~ options: -j1
import java.lang.reflect.Field;
import sun.misc.Unsafe;

public final class Statics {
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

    private static final byte[] TABLE = new byte[256];
    private static final long COUNTERS = U.allocateMemory(64);
    private static int next;
    public static int bias;

    static {
        U.setMemory(COUNTERS, 64, (byte) 0);
    }

    public static byte lookUp(int value) { return U.getByte(TABLE, BYTES + (value & 0xFF)); } //~ audit => proved

    public static byte lookUpSigned(byte value) { return U.getByte(TABLE, BYTES + value); } //~ audit => failed in-bounds

    public static byte biased() { return U.getByte(TABLE, BYTES + bias); } //~ audit => failed in-bounds

    public static long count() { //~ audit => proved
        next = (next + 1) % 8;
        return U.getAndAddLong(null, COUNTERS + 8L * next, 1);
    }
}
