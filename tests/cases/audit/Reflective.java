// Reflection and native code may use `Unsafe`, and free any block.
//~ options: -j1
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import sun.misc.Unsafe;

public final class Reflective {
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

    private final long address = U.allocateMemory(8);

    public void put() { U.putLong(address, 1); } //~ audit => unknown limit

    public void close() throws Exception { //~ audit => unknown unsupported
        Unsafe.class.getMethod("freeMemory", long.class).invoke(U, address);
    }

    public static long peek(long at) throws Throwable { //~ audit => unknown unsupported
        MethodType type = MethodType.methodType(long.class, long.class);
        MethodHandle handle = MethodHandles.lookup().findVirtual(Unsafe.class, "getLong", type);
        return (long) handle.invoke(U, at);
    }

    public void release() { release(address); } //~ audit => unknown unsupported

    private static native void release(long address);

    public static byte first(byte[] data) { return data.length == 0 ? 0 : U.getByte(data, BYTES); } //~ audit => proved
}
