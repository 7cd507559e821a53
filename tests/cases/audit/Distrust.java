// Nothing that the code says of itself is taken on trust, and no layout is taken for granted.
//~ options: -j1
import java.lang.reflect.Field;
import sun.misc.Unsafe;

public final class Distrust {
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

    public static byte asserted(byte[] data, int index) { //~ audit => failed in-bounds
        assert index >= 0 && index < data.length;
        return data == null ? 0 : U.getByte(data, BYTES + index);
    }

    //@ requires 0 <= index && index < data.length;
    public static byte required(byte[] data, int index) { //~ audit => failed in-bounds
        return data == null ? 0 : U.getByte(data, BYTES + index);
    }

    public static byte assumed(byte[] data) { //~ audit => failed in-bounds
        //@ assume data.length > 0;
        return data == null ? 0 : U.getByte(data, BYTES);
    }

    public static int wrongLoopInvariant(byte[] data) { //~ audit => failed in-bounds
        int total = 0;
        //@ loop_invariant 0 <= i && i < data.length;
        for (int i = 0; i <= data.length; i++) total += U.getByte(data, BYTES + i);
        return total;
    }

    public static byte atSixteen(byte[] data) { //~ audit => failed in-bounds
        return data.length == 0 ? 0 : U.getByte(data, 16L);
    }

    public static long atomicInBytes(byte[] data) { //~ audit => failed aligned
        return data.length < 8 ? 0 : U.getLongVolatile(data, BYTES);
    }

    public static Object unmodelled() throws InstantiationException { //~ audit => unknown unsupported
        return U.allocateInstance(Object.class);
    }

    public static final class Promised {
        private final byte[] data = new byte[4];
        private int at;

        //@ invariant 0 <= at && at < data.length;

        public void skip() { at++; }

        public byte peek() { return U.getByte(data, BYTES + at); } //~ audit => failed in-bounds
    }
}
