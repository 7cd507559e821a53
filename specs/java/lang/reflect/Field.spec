package java.lang.reflect;

/** Enough to read a field. The interpreter makes these objects, and refuses no access. */
public final class Field extends AccessibleObject {
    private Class<?> owner;
    private int position;
    private boolean isAccessible;

    private Field() { }

    //@ ensures \result != null; guarantees nothrow; pure
    public native String getName();

    //@ ensures \result != null; guarantees nothrow; pure
    public native Class<?> getType();

    //@ guarantees nothrow; pure
    public native int getModifiers();

    //@ signals_only RuntimeException; assignable isAccessible; guarantees strong;
    public void setAccessible(boolean isAccessible) { this.isAccessible = isAccessible; }

    //@ signals_only IllegalAccessException, RuntimeException, Error;
    //@ assignable \nothing; guarantees strong;
    public Object get(Object holder) throws IllegalAccessException {
        if (Modifier.isStatic(getModifiers())) {
            initialize(owner);
        } else if (!owner.isAssignableFrom(holder.getClass())) {
            throw new IllegalArgumentException();
        }
        Class<?> type = getType();
        if (!type.isPrimitive()) return readObject(holder);
        if (type == double.class) return readReal(holder);
        if (type == float.class) return (float) readReal(holder);
        long value = readInteger(holder);
        if (type == int.class) return (int) value;
        if (type == boolean.class) return value != 0;
        if (type == char.class) return (char) value;
        if (type == byte.class) return (byte) value;
        if (type == short.class) return (short) value;
        return value;
    }

    private static native void initialize(Class<?> type);
    private native Object readObject(Object holder);
    private native long readInteger(Object holder);
    private native double readReal(Object holder);
}
