package sun.misc;

import java.lang.reflect.Field;

/** The `requires` of an operation are its safety constraints, which `surety audit` proves. */
public final class Unsafe {
    /** Stands for the contents of all native blocks, and for which of them are live. */
    //@ public static ghost int theBytes;

    // An audit takes these to be those of any layout.
    public static final int ARRAY_BOOLEAN_BASE_OFFSET;
    public static final int ARRAY_BYTE_BASE_OFFSET;
    public static final int ARRAY_SHORT_BASE_OFFSET;
    public static final int ARRAY_CHAR_BASE_OFFSET;
    public static final int ARRAY_INT_BASE_OFFSET;
    public static final int ARRAY_LONG_BASE_OFFSET;
    public static final int ARRAY_FLOAT_BASE_OFFSET;
    public static final int ARRAY_DOUBLE_BASE_OFFSET;
    public static final int ARRAY_OBJECT_BASE_OFFSET;
    public static final int ARRAY_BOOLEAN_INDEX_SCALE;
    public static final int ARRAY_BYTE_INDEX_SCALE;
    public static final int ARRAY_SHORT_INDEX_SCALE;
    public static final int ARRAY_CHAR_INDEX_SCALE;
    public static final int ARRAY_INT_INDEX_SCALE;
    public static final int ARRAY_LONG_INDEX_SCALE;
    public static final int ARRAY_FLOAT_INDEX_SCALE;
    public static final int ARRAY_DOUBLE_INDEX_SCALE;
    public static final int ARRAY_OBJECT_INDEX_SCALE;

    private Unsafe();

    /*@ unsafe;
      @ requires \valid(base, offset, 1) || \typed(base, offset, false);
      @ requires base == null ==> \initialised(offset, 1);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native boolean getBoolean(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 1) || \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putBoolean(Object base, long offset, boolean value);

    /*@ unsafe;
      @ requires \valid(base, offset, 1) || \typed(base, offset, false);
      @ requires base == null ==> \initialised(offset, 1);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native boolean getBooleanVolatile(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 1) || \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putBooleanVolatile(Object base, long offset, boolean value);

    /*@ unsafe;
      @ requires \valid(base, offset, 1) || \typed(base, offset, (byte) 0);
      @ requires base == null ==> \initialised(offset, 1);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native byte getByte(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 1) || \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putByte(Object base, long offset, byte value);

    /*@ unsafe;
      @ requires \valid(base, offset, 1) || \typed(base, offset, (byte) 0);
      @ requires base == null ==> \initialised(offset, 1);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native byte getByteVolatile(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 1) || \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putByteVolatile(Object base, long offset, byte value);

    /*@ unsafe;
      @ requires \valid(null, address, 1);
      @ requires \initialised(address, 1);
      @ assignable \nothing; guarantees nothrow;
      @*/
    public native byte getByte(long address);

    /*@ unsafe;
      @ requires \valid(null, address, 1);
      @ assignable theBytes; guarantees nothrow;
      @*/
    public native void putByte(long address, byte value);

    /*@ unsafe;
      @ requires \valid(base, offset, 2) || \typed(base, offset, (short) 0);
      @ requires base == null ==> \initialised(offset, 2);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native short getShort(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 2) || \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putShort(Object base, long offset, short value);

    /*@ unsafe;
      @ requires \valid(base, offset, 2) || \typed(base, offset, (short) 0);
      @ requires \aligned(base, offset, 2);
      @ requires base == null ==> \initialised(offset, 2);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native short getShortVolatile(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 2) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 2);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putShortVolatile(Object base, long offset, short value);

    /*@ unsafe;
      @ requires \valid(null, address, 2);
      @ requires \initialised(address, 2);
      @ assignable \nothing; guarantees nothrow;
      @*/
    public native short getShort(long address);

    /*@ unsafe;
      @ requires \valid(null, address, 2);
      @ assignable theBytes; guarantees nothrow;
      @*/
    public native void putShort(long address, short value);

    /*@ unsafe;
      @ requires \valid(base, offset, 2) || \typed(base, offset, (char) 0);
      @ requires base == null ==> \initialised(offset, 2);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native char getChar(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 2) || \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putChar(Object base, long offset, char value);

    /*@ unsafe;
      @ requires \valid(base, offset, 2) || \typed(base, offset, (char) 0);
      @ requires \aligned(base, offset, 2);
      @ requires base == null ==> \initialised(offset, 2);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native char getCharVolatile(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 2) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 2);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putCharVolatile(Object base, long offset, char value);

    /*@ unsafe;
      @ requires \valid(null, address, 2);
      @ requires \initialised(address, 2);
      @ assignable \nothing; guarantees nothrow;
      @*/
    public native char getChar(long address);

    /*@ unsafe;
      @ requires \valid(null, address, 2);
      @ assignable theBytes; guarantees nothrow;
      @*/
    public native void putChar(long address, char value);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, 0);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native int getInt(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putInt(Object base, long offset, int value);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, 0);
      @ requires \aligned(base, offset, 4);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native int getIntVolatile(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 4);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putIntVolatile(Object base, long offset, int value);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 4);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putOrderedInt(Object base, long offset, int value);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 4);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native boolean compareAndSwapInt(Object base, long offset, int expected, int value);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 4);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native int getAndSetInt(Object base, long offset, int value);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 4);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native int getAndAddInt(Object base, long offset, int value);

    /*@ unsafe;
      @ requires \valid(null, address, 4);
      @ requires \initialised(address, 4);
      @ assignable \nothing; guarantees nothrow;
      @*/
    public native int getInt(long address);

    /*@ unsafe;
      @ requires \valid(null, address, 4);
      @ assignable theBytes; guarantees nothrow;
      @*/
    public native void putInt(long address, int value);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, 0L);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native long getLong(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putLong(Object base, long offset, long value);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, 0L);
      @ requires \aligned(base, offset, 8);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native long getLongVolatile(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 8);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putLongVolatile(Object base, long offset, long value);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 8);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putOrderedLong(Object base, long offset, long value);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 8);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native boolean compareAndSwapLong(Object base, long offset, long expected, long value);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 8);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native long getAndSetLong(Object base, long offset, long value);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 8);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native long getAndAddLong(Object base, long offset, long value);

    /*@ unsafe;
      @ requires \valid(null, address, 8);
      @ requires \initialised(address, 8);
      @ assignable \nothing; guarantees nothrow;
      @*/
    public native long getLong(long address);

    /*@ unsafe;
      @ requires \valid(null, address, 8);
      @ assignable theBytes; guarantees nothrow;
      @*/
    public native void putLong(long address, long value);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, 0f);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native float getFloat(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putFloat(Object base, long offset, float value);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, 0f);
      @ requires \aligned(base, offset, 4);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native float getFloatVolatile(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 4);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putFloatVolatile(Object base, long offset, float value);

    /*@ unsafe;
      @ requires \valid(null, address, 4);
      @ requires \initialised(address, 4);
      @ assignable \nothing; guarantees nothrow;
      @*/
    public native float getFloat(long address);

    /*@ unsafe;
      @ requires \valid(null, address, 4);
      @ assignable theBytes; guarantees nothrow;
      @*/
    public native void putFloat(long address, float value);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, 0d);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native double getDouble(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putDouble(Object base, long offset, double value);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, 0d);
      @ requires \aligned(base, offset, 8);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native double getDoubleVolatile(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 8);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putDoubleVolatile(Object base, long offset, double value);

    /*@ unsafe;
      @ requires \valid(null, address, 8);
      @ requires \initialised(address, 8);
      @ assignable \nothing; guarantees nothrow;
      @*/
    public native double getDouble(long address);

    /*@ unsafe;
      @ requires \valid(null, address, 8);
      @ assignable theBytes; guarantees nothrow;
      @*/
    public native void putDouble(long address, double value);

    /*@ unsafe;
      @ requires \typed(base, offset, null);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native Object getObject(Object base, long offset);

    /*@ unsafe;
      @ requires \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putObject(Object base, long offset, Object value);

    /*@ unsafe;
      @ requires \typed(base, offset, null);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native Object getObjectVolatile(Object base, long offset);

    /*@ unsafe;
      @ requires \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putObjectVolatile(Object base, long offset, Object value);

    /*@ unsafe;
      @ requires \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putOrderedObject(Object base, long offset, Object value);

    /*@ unsafe;
      @ requires \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native boolean compareAndSwapObject(Object base, long offset, Object expected, Object value);

    /*@ unsafe;
      @ requires \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native Object getAndSetObject(Object base, long offset, Object value);

    /*@ unsafe;
      @ requires \valid(null, address, 8);
      @ requires \initialised(address, 8);
      @ assignable \nothing; guarantees nothrow;
      @*/
    public native long getAddress(long address);

    /*@ unsafe;
      @ requires \valid(null, address, 8);
      @ assignable theBytes; guarantees nothrow;
      @*/
    public native void putAddress(long address, long value);

    /*@ unsafe;
      @ requires length > 0 ==> \valid(base, offset, length);
      @ signals (IllegalArgumentException) length < 0;
      @ assignable \everything; guarantees strong; calls \nothing;
      @*/
    public native void setMemory(Object base, long offset, long length, byte value);

    /*@ unsafe;
      @ requires length > 0 ==> \valid(null, address, length);
      @ signals (IllegalArgumentException) length < 0;
      @ assignable theBytes; guarantees strong;
      @*/
    public native void setMemory(long address, long length, byte value);

    /*@ unsafe;
      @ requires length > 0 ==> \valid(source, from, length);
      @ requires length > 0 ==> \valid(target, to, length);
      @ requires source == null ==> \initialised(from, length);
      @ signals (IllegalArgumentException) length < 0;
      @ assignable \everything; guarantees strong; calls \nothing;
      @*/
    public native void copyMemory(Object source, long from, Object target, long to, long length);

    /*@ unsafe;
      @ requires length > 0 ==> \valid(null, from, length);
      @ requires length > 0 ==> \valid(null, to, length);
      @ requires \initialised(from, length);
      @ signals (IllegalArgumentException) length < 0;
      @ assignable theBytes; guarantees strong;
      @*/
    public native void copyMemory(long from, long to, long length);

    /*@ unsafe;
      @ ensures size >= 0 && (\result == 0) == (size == 0);
      @ signals (IllegalArgumentException) size < 0;
      @ signals (OutOfMemoryError) true;
      @ assignable \nothing; guarantees strong;
      @*/
    public native long allocateMemory(long size);

    /*@ unsafe;
      @ requires address == 0 || \allocated(address);
      @ ensures size >= 0 && (\result == 0) == (size == 0);
      @ signals (IllegalArgumentException) size < 0;
      @ signals (OutOfMemoryError) true;
      @ assignable theBytes; guarantees strong;
      @*/
    public native long reallocateMemory(long address, long size);

    /*@ unsafe;
      @ requires address == 0 || \allocated(address);
      @ assignable theBytes; guarantees nothrow;
      @*/
    public native void freeMemory(long address);

    //@ ensures \result >= 0; signals (RuntimeException) true; assignable \nothing; guarantees strong; calls \nothing;
    public native long objectFieldOffset(Field field);

    //@ ensures \result >= 0; signals (RuntimeException) true; assignable \nothing; guarantees strong; calls \nothing;
    public native long staticFieldOffset(Field field);

    //@ ensures \result >= 0; signals (RuntimeException) true; assignable \nothing; guarantees strong; calls \nothing;
    public native int arrayBaseOffset(Class<?> arrayType);

    //@ ensures \result >= 0; signals (RuntimeException) true; assignable \nothing; guarantees strong; calls \nothing;
    public native int arrayIndexScale(Class<?> arrayType);
}
