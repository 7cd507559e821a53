/** Stands for sun.misc.Unsafe, on one thread, and refuses each operation that is not safe. Its blocks are arrays. */
final class WitnessUnsafe {
    private static final sun.misc.Unsafe REAL = real();
    private static final WitnessUnsafe theUnsafe = new WitnessUnsafe();

    public static final int ADDRESS_SIZE = sun.misc.Unsafe.ADDRESS_SIZE;
    public static final int ARRAY_BOOLEAN_BASE_OFFSET = sun.misc.Unsafe.ARRAY_BOOLEAN_BASE_OFFSET;
    public static final int ARRAY_BYTE_BASE_OFFSET = sun.misc.Unsafe.ARRAY_BYTE_BASE_OFFSET;
    public static final int ARRAY_SHORT_BASE_OFFSET = sun.misc.Unsafe.ARRAY_SHORT_BASE_OFFSET;
    public static final int ARRAY_CHAR_BASE_OFFSET = sun.misc.Unsafe.ARRAY_CHAR_BASE_OFFSET;
    public static final int ARRAY_INT_BASE_OFFSET = sun.misc.Unsafe.ARRAY_INT_BASE_OFFSET;
    public static final int ARRAY_LONG_BASE_OFFSET = sun.misc.Unsafe.ARRAY_LONG_BASE_OFFSET;
    public static final int ARRAY_FLOAT_BASE_OFFSET = sun.misc.Unsafe.ARRAY_FLOAT_BASE_OFFSET;
    public static final int ARRAY_DOUBLE_BASE_OFFSET = sun.misc.Unsafe.ARRAY_DOUBLE_BASE_OFFSET;
    public static final int ARRAY_OBJECT_BASE_OFFSET = sun.misc.Unsafe.ARRAY_OBJECT_BASE_OFFSET;
    public static final int ARRAY_BOOLEAN_INDEX_SCALE = sun.misc.Unsafe.ARRAY_BOOLEAN_INDEX_SCALE;
    public static final int ARRAY_BYTE_INDEX_SCALE = sun.misc.Unsafe.ARRAY_BYTE_INDEX_SCALE;
    public static final int ARRAY_SHORT_INDEX_SCALE = sun.misc.Unsafe.ARRAY_SHORT_INDEX_SCALE;
    public static final int ARRAY_CHAR_INDEX_SCALE = sun.misc.Unsafe.ARRAY_CHAR_INDEX_SCALE;
    public static final int ARRAY_INT_INDEX_SCALE = sun.misc.Unsafe.ARRAY_INT_INDEX_SCALE;
    public static final int ARRAY_LONG_INDEX_SCALE = sun.misc.Unsafe.ARRAY_LONG_INDEX_SCALE;
    public static final int ARRAY_FLOAT_INDEX_SCALE = sun.misc.Unsafe.ARRAY_FLOAT_INDEX_SCALE;
    public static final int ARRAY_DOUBLE_INDEX_SCALE = sun.misc.Unsafe.ARRAY_DOUBLE_INDEX_SCALE;
    public static final int ARRAY_OBJECT_INDEX_SCALE = sun.misc.Unsafe.ARRAY_OBJECT_INDEX_SCALE;

    private static final Object NATIVE = new Object(); // the base of an access that takes none
    private static final int SPACING = 40; // block n starts at n << SPACING
    private static final java.util.List<Block> BLOCKS = new java.util.ArrayList<>();
    private static final java.util.List<java.lang.reflect.Field> FIELDS = new java.util.ArrayList<>();
    private static long failures;
    static AssertionError violation;

    private static final class Block {
        byte[] bytes; // null once it is freed
        java.util.BitSet written = new java.util.BitSet();
    }

    private static final class Place {
        Object base;
        long offset;
        Block block; // or null

        int first() { return (int) (offset - ARRAY_BYTE_BASE_OFFSET); }
    }

    private static sun.misc.Unsafe real() {
        try {
            java.lang.reflect.Field field = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
            field.setAccessible(true);
            return (sun.misc.Unsafe) field.get(null);
        } catch (ReflectiveOperationException failure) {
            throw new ExceptionInInitializerError(failure);
        }
    }

    /** Bit k makes allocation number k from now fail. */
    public static void failAllocations(long bits) { failures = bits; }

    public static void initialise(Class<?> type) throws ClassNotFoundException {
        Class.forName(type.getName(), true, type.getClassLoader());
    }

    // The checks

    private static void require(boolean holds, String kind, String what) {
        if (!holds && violation == null) violation = new AssertionError(kind + ": " + what);
        if (violation != null) throw violation;
    }

    private static int width(Class<?> type) {
        return REAL.arrayIndexScale(java.lang.reflect.Array.newInstance(type, 0).getClass());
    }

    private static Block origin(long address) {
        long number = (address + (1L << SPACING - 1)) >> SPACING;
        return number >= 1 && number <= BLOCKS.size() ? BLOCKS.get((int) number - 1) : null;
    }

    private static void requireWithin(Object array, long offset, long length) {
        long first = offset - REAL.arrayBaseOffset(array.getClass());
        long size = (long) java.lang.reflect.Array.getLength(array) * REAL.arrayIndexScale(array.getClass());
        require(first >= 0 && first <= size - length, "in-bounds", length + " at offset " + first + " of " + size + " bytes");
    }

    private static Place bytes(Object base, long offset, long length) {
        Place place = new Place();
        place.base = base;
        place.offset = offset;
        if (base == null || base == NATIVE) {
            place.block = origin(offset);
            require(place.block != null || base == NATIVE, "non-null", "the base is null");
            require(place.block != null && place.block.bytes != null, "allocated", "the address is of no live block");
            place.base = place.block.bytes;
            place.offset = ARRAY_BYTE_BASE_OFFSET + (offset << 64 - SPACING >> 64 - SPACING);
        }
        require(place.base.getClass().isArray() && !(place.base instanceof Object[]), "typed", "the base has no raw bytes");
        requireWithin(place.base, place.offset, length);
        return place;
    }

    private static Class<?> typeOfField(Object base, long offset) {
        for (java.lang.reflect.Field field : FIELDS) {
            boolean isIt = java.lang.reflect.Modifier.isStatic(field.getModifiers())
                    ? base == REAL.staticFieldBase(field) && offset == REAL.staticFieldOffset(field)
                    : field.getDeclaringClass().isInstance(base) && offset == REAL.objectFieldOffset(field);
            if (isIt) return field.getType();
        }
        return void.class;
    }

    private static Place place(Object base, long offset, Class<?> type, Object stored) {
        boolean isRaw = base == null || base == NATIVE || base.getClass().isArray() && !(base instanceof Object[]);
        if (isRaw && type.isPrimitive()) return bytes(base, offset, width(type));
        require(base != null || origin(offset) != null, "non-null", "the base is null");
        require(!isRaw, "typed", "raw bytes are taken for a reference");
        Class<?> held = base instanceof Object[] ? base.getClass().getComponentType() : typeOfField(base, offset);
        require(type.isPrimitive() ? held == type : !held.isPrimitive(), "typed", "no such " + type + " is there");
        if (base instanceof Object[]) {
            requireWithin(base, offset, ARRAY_OBJECT_INDEX_SCALE);
            require(offset % ARRAY_OBJECT_INDEX_SCALE == 0, "typed", "no element starts there");
        }
        require(stored == null || held.isInstance(stored), "typed", "the place cannot hold that object");
        Place place = new Place();
        place.base = base;
        place.offset = offset;
        return place;
    }

    private static Place reading(Place place, long length) {
        require(place.block == null || place.block.written.nextClearBit(place.first()) >= place.first() + length,
                "initialised", "the bytes were never written");
        return place;
    }

    private static Place writing(Place place, long length) {
        if (place.block != null) place.block.written.set(place.first(), place.first() + (int) length);
        return place;
    }

    private static Place read(Object base, long offset, Class<?> type) {
        return reading(place(base, offset, type, null), width(type));
    }

    private static Place write(Object base, long offset, Class<?> type, Object stored) {
        return writing(place(base, offset, type, stored), width(type));
    }

    private static long aligned(Object base, long offset, Class<?> type) {
        place(base, offset, type, null);
        require(offset % width(type) == 0, "aligned", "the offset is " + offset);
        return offset;
    }

    // The operations

    public static WitnessUnsafe getUnsafe() { return theUnsafe; }
    public int addressSize() { return REAL.addressSize(); }
    public int pageSize() { return REAL.pageSize(); }
    public int arrayBaseOffset(Class<?> type) { return REAL.arrayBaseOffset(type); }
    public int arrayIndexScale(Class<?> type) { return REAL.arrayIndexScale(type); }
    public long objectFieldOffset(java.lang.reflect.Field field) { long offset = REAL.objectFieldOffset(field); FIELDS.add(field); return offset; }
    public long staticFieldOffset(java.lang.reflect.Field field) { long offset = REAL.staticFieldOffset(field); FIELDS.add(field); return offset; }
    public Object staticFieldBase(java.lang.reflect.Field field) { return REAL.staticFieldBase(field); }
    public void throwException(Throwable thrown) { REAL.throwException(thrown); }
    public void fullFence() { }
    public void loadFence() { }
    public void storeFence() { }

    public long allocateMemory(long size) { return reallocateMemory(0, size); }
    public void freeMemory(long address) { reallocateMemory(address, 0); }

    public long reallocateMemory(long address, long size) {
        Block old = origin(address);
        require(address == 0 || old != null && old.bytes != null && address << 64 - SPACING == 0,
                "allocated", "no live block starts at the address");
        if (size < 0) throw new IllegalArgumentException();
        if (size > 0) {
            boolean fails = (failures & 1) != 0 || size > Integer.MAX_VALUE;
            failures >>>= 1;
            if (fails) throw new OutOfMemoryError("Unable to allocate " + size + " bytes");
            Block block = new Block();
            block.bytes = java.util.Arrays.copyOf(old == null ? new byte[0] : old.bytes, (int) size);
            if (old != null) block.written = old.written.get(0, (int) size);
            BLOCKS.add(block);
        }
        if (old != null) old.bytes = null;
        return size > 0 ? (long) BLOCKS.size() << SPACING : 0;
    }

    public void setMemory(long address, long length, byte value) { setMemory(NATIVE, address, length, value); }
    public void copyMemory(long from, long to, long length) { copyMemory(NATIVE, from, NATIVE, to, length); }

    public void setMemory(Object base, long offset, long length, byte value) {
        if (length < 0) throw new IllegalArgumentException();
        if (length == 0) return;
        Place place = writing(bytes(base, offset, length), length);
        REAL.setMemory(place.base, place.offset, length, value);
    }

    public void copyMemory(Object source, long from, Object target, long to, long length) {
        if (length < 0) throw new IllegalArgumentException();
        if (length == 0) return;
        Place read = bytes(source, from, length);
        Place written = bytes(target, to, length);
        reading(read, length);
        writing(written, length);
        REAL.copyMemory(read.base, read.offset, written.base, written.offset, length);
    }

    public boolean getBoolean(Object b, long o) { Place p = read(b, o, boolean.class); return REAL.getBoolean(p.base, p.offset); }
    public void putBoolean(Object b, long o, boolean v) { Place p = write(b, o, boolean.class, null); REAL.putBoolean(p.base, p.offset, v); }
    public boolean getBooleanVolatile(Object b, long o) { return getBoolean(b, aligned(b, o, boolean.class)); }
    public void putBooleanVolatile(Object b, long o, boolean v) { putBoolean(b, aligned(b, o, boolean.class), v); }

    public byte getByte(Object b, long o) { Place p = read(b, o, byte.class); return REAL.getByte(p.base, p.offset); }
    public void putByte(Object b, long o, byte v) { Place p = write(b, o, byte.class, null); REAL.putByte(p.base, p.offset, v); }
    public byte getByteVolatile(Object b, long o) { return getByte(b, aligned(b, o, byte.class)); }
    public void putByteVolatile(Object b, long o, byte v) { putByte(b, aligned(b, o, byte.class), v); }
    public byte getByte(long a) { return getByte(NATIVE, a); }
    public void putByte(long a, byte v) { putByte(NATIVE, a, v); }

    public short getShort(Object b, long o) { Place p = read(b, o, short.class); return REAL.getShort(p.base, p.offset); }
    public void putShort(Object b, long o, short v) { Place p = write(b, o, short.class, null); REAL.putShort(p.base, p.offset, v); }
    public short getShortVolatile(Object b, long o) { return getShort(b, aligned(b, o, short.class)); }
    public void putShortVolatile(Object b, long o, short v) { putShort(b, aligned(b, o, short.class), v); }
    public short getShort(long a) { return getShort(NATIVE, a); }
    public void putShort(long a, short v) { putShort(NATIVE, a, v); }

    public char getChar(Object b, long o) { Place p = read(b, o, char.class); return REAL.getChar(p.base, p.offset); }
    public void putChar(Object b, long o, char v) { Place p = write(b, o, char.class, null); REAL.putChar(p.base, p.offset, v); }
    public char getCharVolatile(Object b, long o) { return getChar(b, aligned(b, o, char.class)); }
    public void putCharVolatile(Object b, long o, char v) { putChar(b, aligned(b, o, char.class), v); }
    public char getChar(long a) { return getChar(NATIVE, a); }
    public void putChar(long a, char v) { putChar(NATIVE, a, v); }

    public int getInt(Object b, long o) { Place p = read(b, o, int.class); return REAL.getInt(p.base, p.offset); }
    public void putInt(Object b, long o, int v) { Place p = write(b, o, int.class, null); REAL.putInt(p.base, p.offset, v); }
    public int getIntVolatile(Object b, long o) { return getInt(b, aligned(b, o, int.class)); }
    public void putIntVolatile(Object b, long o, int v) { putInt(b, aligned(b, o, int.class), v); }
    public int getInt(long a) { return getInt(NATIVE, a); }
    public void putInt(long a, int v) { putInt(NATIVE, a, v); }
    public void putOrderedInt(Object b, long o, int v) { putIntVolatile(b, o, v); }
    public int getAndSetInt(Object b, long o, int v) { int was = getIntVolatile(b, o); putInt(b, o, v); return was; }
    public boolean compareAndSwapInt(Object b, long o, int e, int v) { int was = getAndSetInt(b, o, v); if (was != e) putInt(b, o, was); return was == e; }
    public int getAndAddInt(Object b, long o, int v) { return getAndSetInt(b, o, getIntVolatile(b, o) + v); }

    public long getLong(Object b, long o) { Place p = read(b, o, long.class); return REAL.getLong(p.base, p.offset); }
    public void putLong(Object b, long o, long v) { Place p = write(b, o, long.class, null); REAL.putLong(p.base, p.offset, v); }
    public long getLongVolatile(Object b, long o) { return getLong(b, aligned(b, o, long.class)); }
    public void putLongVolatile(Object b, long o, long v) { putLong(b, aligned(b, o, long.class), v); }
    public long getLong(long a) { return getLong(NATIVE, a); }
    public void putLong(long a, long v) { putLong(NATIVE, a, v); }
    public void putOrderedLong(Object b, long o, long v) { putLongVolatile(b, o, v); }
    public long getAndSetLong(Object b, long o, long v) { long was = getLongVolatile(b, o); putLong(b, o, v); return was; }
    public boolean compareAndSwapLong(Object b, long o, long e, long v) { long was = getAndSetLong(b, o, v); if (was != e) putLong(b, o, was); return was == e; }
    public long getAndAddLong(Object b, long o, long v) { return getAndSetLong(b, o, getLongVolatile(b, o) + v); }

    public float getFloat(Object b, long o) { Place p = read(b, o, float.class); return REAL.getFloat(p.base, p.offset); }
    public void putFloat(Object b, long o, float v) { Place p = write(b, o, float.class, null); REAL.putFloat(p.base, p.offset, v); }
    public float getFloatVolatile(Object b, long o) { return getFloat(b, aligned(b, o, float.class)); }
    public void putFloatVolatile(Object b, long o, float v) { putFloat(b, aligned(b, o, float.class), v); }
    public float getFloat(long a) { return getFloat(NATIVE, a); }
    public void putFloat(long a, float v) { putFloat(NATIVE, a, v); }

    public double getDouble(Object b, long o) { Place p = read(b, o, double.class); return REAL.getDouble(p.base, p.offset); }
    public void putDouble(Object b, long o, double v) { Place p = write(b, o, double.class, null); REAL.putDouble(p.base, p.offset, v); }
    public double getDoubleVolatile(Object b, long o) { return getDouble(b, aligned(b, o, double.class)); }
    public void putDoubleVolatile(Object b, long o, double v) { putDouble(b, aligned(b, o, double.class), v); }
    public double getDouble(long a) { return getDouble(NATIVE, a); }
    public void putDouble(long a, double v) { putDouble(NATIVE, a, v); }

    public Object getObject(Object b, long o) { Place p = read(b, o, Object.class); return REAL.getObject(p.base, p.offset); }
    public void putObject(Object b, long o, Object v) { Place p = write(b, o, Object.class, v); REAL.putObject(p.base, p.offset, v); }
    public Object getObjectVolatile(Object b, long o) { return getObject(b, aligned(b, o, Object.class)); }
    public void putObjectVolatile(Object b, long o, Object v) { putObject(b, aligned(b, o, Object.class), v); }
    public void putOrderedObject(Object b, long o, Object v) { putObjectVolatile(b, o, v); }
    public Object getAndSetObject(Object b, long o, Object v) { Object was = getObjectVolatile(b, o); putObject(b, o, v); return was; }
    public boolean compareAndSwapObject(Object b, long o, Object e, Object v) { Object was = getAndSetObject(b, o, v); if (was != e) putObject(b, o, was); return was == e; }

    public long getAddress(long a) { return getLong(a); }
    public void putAddress(long a, long v) { putLong(a, v); }
}
