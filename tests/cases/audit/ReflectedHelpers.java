// Reflection may run a helper with any arguments. Other look-ups hide nothing.
//~ options: -j1
import java.lang.reflect.Field;
import sun.misc.Unsafe;

public final class ReflectedHelpers {
    private static final Unsafe U = unsafe();
    private static final long BYTES = Unsafe.ARRAY_BYTE_BASE_OFFSET;

    private static Unsafe unsafe() {
        try {
            Field field = Unsafe.class.getDeclaredField("theUnsafe");
            field.setAccessible(true);
            return (Unsafe) field.get(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static byte peek(int index) { return U.getByte(new byte[8], BYTES + index); } //~ audit => unknown

    public static Object helper(int index) throws Exception { //~ audit => unknown unsupported
        return ReflectedHelpers.class.getDeclaredMethod("peek", int.class).invoke(null, index);
    }

    public static byte other() throws Exception { //~ audit => proved
        String.class.getMethod("length").invoke("");
        return peek(0);
    }
}
