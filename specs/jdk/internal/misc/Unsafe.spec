package jdk.internal.misc;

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
      @ requires \valid(base, offset, 1) || \typed(base, offset, false);
      @ requires base == null ==> \initialised(offset, 1);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native boolean getBooleanAcquire(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 1) || \typed(base, offset, false);
      @ requires base == null ==> \initialised(offset, 1);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native boolean getBooleanOpaque(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 1) || \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putBooleanRelease(Object base, long offset, boolean value);

    /*@ unsafe;
      @ requires \valid(base, offset, 1) || \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putBooleanOpaque(Object base, long offset, boolean value);

    /*@ unsafe;
      @ requires \valid(base, offset, 1) || \typed(base, offset, value);
      @ requires base == null ==> \initialised(offset, 1);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native boolean compareAndSetBoolean(Object base, long offset, boolean expected, boolean value);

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
      @ requires \valid(base, offset, 1) || \typed(base, offset, (byte) 0);
      @ requires base == null ==> \initialised(offset, 1);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native byte getByteAcquire(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 1) || \typed(base, offset, (byte) 0);
      @ requires base == null ==> \initialised(offset, 1);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native byte getByteOpaque(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 1) || \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putByteRelease(Object base, long offset, byte value);

    /*@ unsafe;
      @ requires \valid(base, offset, 1) || \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putByteOpaque(Object base, long offset, byte value);

    /*@ unsafe;
      @ requires \valid(base, offset, 1) || \typed(base, offset, value);
      @ requires base == null ==> \initialised(offset, 1);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native boolean compareAndSetByte(Object base, long offset, byte expected, byte value);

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
      @ requires \valid(base, offset, 2) || \typed(base, offset, (short) 0);
      @ requires base == null ==> \initialised(offset, 2);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native short getShortUnaligned(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 2) || \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putShortUnaligned(Object base, long offset, short value);

    /*@ unsafe;
      @ requires \valid(base, offset, 2) || \typed(base, offset, (short) 0);
      @ requires \aligned(base, offset, 2);
      @ requires base == null ==> \initialised(offset, 2);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native short getShortAcquire(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 2) || \typed(base, offset, (short) 0);
      @ requires \aligned(base, offset, 2);
      @ requires base == null ==> \initialised(offset, 2);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native short getShortOpaque(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 2) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 2);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putShortRelease(Object base, long offset, short value);

    /*@ unsafe;
      @ requires \valid(base, offset, 2) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 2);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putShortOpaque(Object base, long offset, short value);

    /*@ unsafe;
      @ requires \valid(base, offset, 2) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 2);
      @ requires base == null ==> \initialised(offset, 2);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native boolean compareAndSetShort(Object base, long offset, short expected, short value);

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
      @ requires \valid(base, offset, 2) || \typed(base, offset, (char) 0);
      @ requires base == null ==> \initialised(offset, 2);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native char getCharUnaligned(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 2) || \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putCharUnaligned(Object base, long offset, char value);

    /*@ unsafe;
      @ requires \valid(base, offset, 2) || \typed(base, offset, (char) 0);
      @ requires \aligned(base, offset, 2);
      @ requires base == null ==> \initialised(offset, 2);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native char getCharAcquire(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 2) || \typed(base, offset, (char) 0);
      @ requires \aligned(base, offset, 2);
      @ requires base == null ==> \initialised(offset, 2);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native char getCharOpaque(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 2) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 2);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putCharRelease(Object base, long offset, char value);

    /*@ unsafe;
      @ requires \valid(base, offset, 2) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 2);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putCharOpaque(Object base, long offset, char value);

    /*@ unsafe;
      @ requires \valid(base, offset, 2) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 2);
      @ requires base == null ==> \initialised(offset, 2);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native boolean compareAndSetChar(Object base, long offset, char expected, char value);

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
      @ requires \valid(base, offset, 4) || \typed(base, offset, 0);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native int getIntUnaligned(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putIntUnaligned(Object base, long offset, int value);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, 0);
      @ requires \aligned(base, offset, 4);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native int getIntAcquire(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, 0);
      @ requires \aligned(base, offset, 4);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native int getIntOpaque(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 4);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putIntRelease(Object base, long offset, int value);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 4);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putIntOpaque(Object base, long offset, int value);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 4);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native boolean compareAndSetInt(Object base, long offset, int expected, int value);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 4);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native boolean weakCompareAndSetInt(Object base, long offset, int expected, int value);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 4);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native boolean weakCompareAndSetIntPlain(Object base, long offset, int expected, int value);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 4);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native boolean weakCompareAndSetIntAcquire(Object base, long offset, int expected, int value);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 4);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native boolean weakCompareAndSetIntRelease(Object base, long offset, int expected, int value);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 4);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native int compareAndExchangeInt(Object base, long offset, int expected, int value);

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
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 4);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native int compareAndExchangeIntAcquire(Object base, long offset, int expected, int value);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 4);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native int getAndSetIntAcquire(Object base, long offset, int value);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 4);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native int getAndAddIntAcquire(Object base, long offset, int value);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 4);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native int compareAndExchangeIntRelease(Object base, long offset, int expected, int value);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 4);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native int getAndSetIntRelease(Object base, long offset, int value);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 4);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native int getAndAddIntRelease(Object base, long offset, int value);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 4);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native int getAndBitwiseOrInt(Object base, long offset, int value);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 4);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native int getAndBitwiseAndInt(Object base, long offset, int value);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 4);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native int getAndBitwiseXorInt(Object base, long offset, int value);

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
      @ requires \valid(base, offset, 8) || \typed(base, offset, 0L);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native long getLongUnaligned(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putLongUnaligned(Object base, long offset, long value);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, 0L);
      @ requires \aligned(base, offset, 8);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native long getLongAcquire(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, 0L);
      @ requires \aligned(base, offset, 8);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native long getLongOpaque(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 8);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putLongRelease(Object base, long offset, long value);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 8);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putLongOpaque(Object base, long offset, long value);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 8);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native boolean compareAndSetLong(Object base, long offset, long expected, long value);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 8);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native boolean weakCompareAndSetLong(Object base, long offset, long expected, long value);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 8);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native boolean weakCompareAndSetLongPlain(Object base, long offset, long expected, long value);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 8);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native boolean weakCompareAndSetLongAcquire(Object base, long offset, long expected, long value);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 8);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native boolean weakCompareAndSetLongRelease(Object base, long offset, long expected, long value);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 8);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native long compareAndExchangeLong(Object base, long offset, long expected, long value);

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
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 8);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native long compareAndExchangeLongAcquire(Object base, long offset, long expected, long value);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 8);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native long getAndSetLongAcquire(Object base, long offset, long value);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 8);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native long getAndAddLongAcquire(Object base, long offset, long value);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 8);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native long compareAndExchangeLongRelease(Object base, long offset, long expected, long value);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 8);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native long getAndSetLongRelease(Object base, long offset, long value);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 8);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native long getAndAddLongRelease(Object base, long offset, long value);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 8);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native long getAndBitwiseOrLong(Object base, long offset, long value);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 8);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native long getAndBitwiseAndLong(Object base, long offset, long value);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 8);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native long getAndBitwiseXorLong(Object base, long offset, long value);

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
      @ requires \valid(base, offset, 4) || \typed(base, offset, 0f);
      @ requires \aligned(base, offset, 4);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native float getFloatAcquire(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, 0f);
      @ requires \aligned(base, offset, 4);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native float getFloatOpaque(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 4);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putFloatRelease(Object base, long offset, float value);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 4);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putFloatOpaque(Object base, long offset, float value);

    /*@ unsafe;
      @ requires \valid(base, offset, 4) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 4);
      @ requires base == null ==> \initialised(offset, 4);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native boolean compareAndSetFloat(Object base, long offset, float expected, float value);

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
      @ requires \valid(base, offset, 8) || \typed(base, offset, 0d);
      @ requires \aligned(base, offset, 8);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native double getDoubleAcquire(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, 0d);
      @ requires \aligned(base, offset, 8);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native double getDoubleOpaque(Object base, long offset);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 8);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putDoubleRelease(Object base, long offset, double value);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 8);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putDoubleOpaque(Object base, long offset, double value);

    /*@ unsafe;
      @ requires \valid(base, offset, 8) || \typed(base, offset, value);
      @ requires \aligned(base, offset, 8);
      @ requires base == null ==> \initialised(offset, 8);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native boolean compareAndSetDouble(Object base, long offset, double expected, double value);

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
    public native Object getReference(Object base, long offset);

    /*@ unsafe;
      @ requires \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putReference(Object base, long offset, Object value);

    /*@ unsafe;
      @ requires \typed(base, offset, null);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native Object getReferenceVolatile(Object base, long offset);

    /*@ unsafe;
      @ requires \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putReferenceVolatile(Object base, long offset, Object value);

    /*@ unsafe;
      @ requires \typed(base, offset, null);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native Object getReferenceAcquire(Object base, long offset);

    /*@ unsafe;
      @ requires \typed(base, offset, null);
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @*/
    public native Object getReferenceOpaque(Object base, long offset);

    /*@ unsafe;
      @ requires \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putReferenceRelease(Object base, long offset, Object value);

    /*@ unsafe;
      @ requires \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native void putReferenceOpaque(Object base, long offset, Object value);

    /*@ unsafe;
      @ requires \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native boolean compareAndSetReference(Object base, long offset, Object expected, Object value);

    /*@ unsafe;
      @ requires \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native boolean weakCompareAndSetReference(Object base, long offset, Object expected, Object value);

    /*@ unsafe;
      @ requires \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native boolean weakCompareAndSetReferencePlain(Object base, long offset, Object expected, Object value);

    /*@ unsafe;
      @ requires \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native boolean weakCompareAndSetReferenceAcquire(Object base, long offset, Object expected, Object value);

    /*@ unsafe;
      @ requires \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native boolean weakCompareAndSetReferenceRelease(Object base, long offset, Object expected, Object value);

    /*@ unsafe;
      @ requires \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native Object compareAndExchangeReference(Object base, long offset, Object expected, Object value);

    /*@ unsafe;
      @ requires \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native Object getAndSetReference(Object base, long offset, Object value);

    /*@ unsafe;
      @ requires \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native Object compareAndExchangeReferenceAcquire(Object base, long offset, Object expected, Object value);

    /*@ unsafe;
      @ requires \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native Object getAndSetReferenceAcquire(Object base, long offset, Object value);

    /*@ unsafe;
      @ requires \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native Object compareAndExchangeReferenceRelease(Object base, long offset, Object expected, Object value);

    /*@ unsafe;
      @ requires \typed(base, offset, value);
      @ assignable \everything; guarantees nothrow; calls \nothing;
      @*/
    public native Object getAndSetReferenceRelease(Object base, long offset, Object value);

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
