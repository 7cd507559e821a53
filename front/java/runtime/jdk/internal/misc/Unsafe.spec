package jdk.internal.misc;

import java.lang.reflect.Field;
import surety.Handles;
import surety.Threads;

/** Its class file declares the memory operations and fences, which the machine runs. */
public final class Unsafe {
    private static final Unsafe theUnsafe = new Unsafe();

    public static final int ARRAY_BOOLEAN_BASE_OFFSET = Handles.baseOffset(boolean[].class);
    public static final int ARRAY_BYTE_BASE_OFFSET = Handles.baseOffset(byte[].class);
    public static final int ARRAY_SHORT_BASE_OFFSET = Handles.baseOffset(short[].class);
    public static final int ARRAY_CHAR_BASE_OFFSET = Handles.baseOffset(char[].class);
    public static final int ARRAY_INT_BASE_OFFSET = Handles.baseOffset(int[].class);
    public static final int ARRAY_LONG_BASE_OFFSET = Handles.baseOffset(long[].class);
    public static final int ARRAY_FLOAT_BASE_OFFSET = Handles.baseOffset(float[].class);
    public static final int ARRAY_DOUBLE_BASE_OFFSET = Handles.baseOffset(double[].class);
    public static final int ARRAY_OBJECT_BASE_OFFSET = Handles.baseOffset(Object[].class);
    public static final int ARRAY_BOOLEAN_INDEX_SCALE = Handles.indexScale(boolean[].class);
    public static final int ARRAY_BYTE_INDEX_SCALE = Handles.indexScale(byte[].class);
    public static final int ARRAY_SHORT_INDEX_SCALE = Handles.indexScale(short[].class);
    public static final int ARRAY_CHAR_INDEX_SCALE = Handles.indexScale(char[].class);
    public static final int ARRAY_INT_INDEX_SCALE = Handles.indexScale(int[].class);
    public static final int ARRAY_LONG_INDEX_SCALE = Handles.indexScale(long[].class);
    public static final int ARRAY_FLOAT_INDEX_SCALE = Handles.indexScale(float[].class);
    public static final int ARRAY_DOUBLE_INDEX_SCALE = Handles.indexScale(double[].class);
    public static final int ARRAY_OBJECT_INDEX_SCALE = Handles.indexScale(Object[].class);
    public static final int ADDRESS_SIZE = 8;

    private Unsafe() { }

    public static Unsafe getUnsafe() { return theUnsafe; }

    public long objectFieldOffset(Field field) { return Handles.offsetOf(Handles.numberOf(field)); }
    public long staticFieldOffset(Field field) { return objectFieldOffset(field); }
    public int arrayBaseOffset(Class<?> arrayType) { return Handles.baseOffset(arrayType); }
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

    public long objectFieldOffset(Class<?> holder, String name) {
        int field = Handles.declaredField(holder, name);
        if (field < 0) throw new InternalError(name);
        return Handles.offsetOf(field);
    }
}
