// An element or a field takes only references of its class, whatever the width of a reference.
//~ options: -j1
import java.lang.reflect.Field;
import sun.misc.Unsafe;

public final class References {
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

    private static final long OBJECTS = U.arrayBaseOffset(Object[].class);
    private static final int SHIFT = 31 - Integer.numberOfLeadingZeros(U.arrayIndexScale(Object[].class));
    private static final long NAME = offsetOf(References.class, "name");
    private static final long USED = offsetOf(References.class, "used");

    private final Object[] slots = new Object[8];
    private final byte[] data = new byte[8];
    private volatile String name;
    private volatile int used;

    private static long offsetOf(Class<?> type, String field) {
        try {
            return U.objectFieldOffset(type.getDeclaredField(field));
        } catch (NoSuchFieldException e) {
            throw new IllegalStateException(e);
        }
    }

    public void put(int index, Object value) { //~ audit => proved
        U.putOrderedObject(slots, OBJECTS + ((long) (index & 7) << SHIFT), value);
    }

    public Object byFours(int index) { //~ audit => failed typed
        return U.getObject(slots, OBJECTS + 4L * (index & 7));
    }

    public static void putAnywhere(Object[] target, Object value) { //~ audit => failed typed
        if (target.length > 0) U.putObject(target, OBJECTS, value);
    }

    public static void clear(Object[] target) { //~ audit => proved
        if (target.length > 0) U.putObject(target, OBJECTS, null);
    }

    public static long bitsOf(Object[] source) { //~ audit => failed typed
        return source.length > 1 ? U.getLong(source, OBJECTS) : 0;
    }

    public void rename(String to) { U.putObjectVolatile(this, NAME, to); } //~ audit => proved

    public void misname(Object to) { U.putObjectVolatile(this, NAME, to); } //~ audit => failed typed

    public static int usedOf(Object other) { //~ audit => failed typed|in-bounds
        return other == null || other instanceof byte[] ? 0 : U.getInt(other, USED);
    }

    public static int usedIfAny(Object other) { //~ audit => proved
        return other instanceof References ? U.getInt(other, USED) : 0;
    }

    public void use(int count) { U.putInt(this, USED, count); } //~ audit => proved

    public byte last() { return U.getByte(data, BYTES + used); } //~ audit => failed in-bounds
}
