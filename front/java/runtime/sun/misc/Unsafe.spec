package sun.misc;

import java.lang.reflect.Field;
import surety.Handles;
import surety.Threads;

/** Its class file declares the accesses and fences, which the machine runs. */
public final class Unsafe {
    private static final Unsafe theUnsafe = new Unsafe();

    public static final int ARRAY_OBJECT_BASE_OFFSET = Handles.baseOffset();
    public static final int ARRAY_OBJECT_INDEX_SCALE = Handles.indexScale(Object[].class);

    private Unsafe() { }

    public static Unsafe getUnsafe() { return theUnsafe; }

    public long objectFieldOffset(Field field) { return Handles.offsetOf(Handles.numberOf(field)); }
    public long staticFieldOffset(Field field) { return objectFieldOffset(field); }
    public int arrayBaseOffset(Class<?> arrayType) { return Handles.baseOffset(); }
    public int arrayIndexScale(Class<?> arrayType) { return Handles.indexScale(arrayType); }
    public int addressSize() { return 8; }
    public int pageSize() { return 4096; }
    public void ensureClassInitialized(Class<?> type) { Handles.initialize(type); }
    public void unpark(Object thread) { Threads.unpark((Thread) thread); }

    public Object staticFieldBase(Field field) {
        Handles.initialize(Handles.ownerOf(field));
        return Handles.ownerOf(field);
    }

    public void park(boolean isAbsolute, long time) {
        long nanos = isAbsolute ? (time - System.currentTimeMillis()) * 1_000_000 : time;
        Threads.park(!isAbsolute && time == 0 ? Threads.FOREVER : Math.max(nanos, 0), true);
    }
}
