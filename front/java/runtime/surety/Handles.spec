package surety;

import java.lang.reflect.Field;

/** What VarHandles, field updaters and Unsafe are built on. A field goes by its number. */
public final class Handles {
    /** The field that `holder` declares or inherits, or -1. */
    public static int find(Class<?> holder, String name) {
        for (Class<?> type = holder; type != null; type = type.getSuperclass()) {
            int field = declaredField(type, name);
            if (field >= 0) return field;
        }
        return -1;
    }

    /** The field that an updater is made for. */
    public static int updated(Class<?> holder, String name, Class<?> type) {
        int field = declaredField(holder, name);
        if (field < 0) throw new RuntimeException(new NoSuchFieldException(name));
        if (typeOf(field) != type) throw new IllegalArgumentException(name + " is not a " + type);
        return field;
    }

    public static int numberOf(Field field) { return declaredField(ownerOf(field), field.getName()); }

    public static native int declaredField(Class<?> holder, String name);
    public static native Class<?> typeOf(int field);
    public static native boolean isStatic(int field);
    public static native Class<?> ownerOf(Field field);

    /** The class whose code has called the method that calls this. */
    public static native Class<?> caller();

    public static native long offsetOf(int field);
    public static native int baseOffset(Class<?> arrayType);
    public static native int indexScale(Class<?> arrayType);

    /** For a witness: bit k makes native allocation number k from now fail. */
    public static native void failAllocations(long bits);

    /** An object on which no constructor has run, even of an abstract class. */
    public static native <T> T allocate(Class<T> type);
    public static native void initialize(Class<?> type);

    /** An element of an array of any type, as the machine holds it. */
    static native long loadBits(Object array, int index);
    static native void storeBits(Object array, int index, long bits);
}
