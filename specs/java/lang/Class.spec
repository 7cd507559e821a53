package java.lang;

import java.io.Serializable;
import java.lang.reflect.Array;
import java.lang.reflect.Field;

//@ immutable
public final class Class<T> implements Serializable {
    /** The interpreter's number for the type. It makes these objects itself. */
    private int number;

    /** What the static initialiser threw, or null. */
    Throwable failure;

    private Class() { }

    //@ ensures \result != null; guarantees nothrow; pure
    public String getName() {
        Class<?> element = getComponentType();
        return (element == null ? binaryName() : "[" + element.descriptor()).intern();
    }

    private String descriptor() {
        if (!isPrimitive()) return isArray() ? getName() : "L" + getName() + ";";
        if (binaryName().equals("boolean")) return "Z";
        if (binaryName().equals("long")) return "J";
        return binaryName().substring(0, 1).toUpperCase();
    }

    //@ ensures \result != null; guarantees nothrow; pure
    public String getSimpleName() {
        return isArray() ? getComponentType().getSimpleName() + "[]" : simpleName().intern();
    }

    //@ ensures \result != null; guarantees nothrow; pure
    public String getTypeName() {
        return isArray() ? getComponentType().getTypeName() + "[]" : getName();
    }

    //@ guarantees nothrow; pure
    public String getCanonicalName() {
        String name = getTypeName();
        return name.matches(".*\\$\\d.*") ? null : name.replace('$', '.');
    }

    //@ ensures \result != null; guarantees nothrow; pure
    public String getPackageName() {
        if (isArray()) return getComponentType().getPackageName();
        if (isPrimitive()) return "java.lang";
        return getName().substring(0, Math.max(0, getName().lastIndexOf('.')));
    }

    //@ ensures \result != null; guarantees nothrow; pure
    public String toString() {
        return isPrimitive() ? getName() : (isInterface() ? "interface " : "class ") + getName();
    }

    public /*@ pure @*/ boolean isArray() { return getComponentType() != null; }
    public /*@ pure @*/ boolean isAnonymousClass() { return getSimpleName().isEmpty(); }

    //@ guarantees nothrow; pure
    public boolean isLocalClass() {
        return !isArray() && getName().matches(".*\\$\\d+[^$\\d][^$]*");
    }

    //@ guarantees nothrow; pure
    public boolean isMemberClass() { return !isArray() && getName().matches(".*\\$[^$\\d][^$]*"); }

    //@ guarantees nothrow; pure
    public boolean isEnum() { return (Object) getSuperclass() == Enum.class; }

    //@ guarantees nothrow; pure
    public boolean isRecord() { return (Object) getSuperclass() == Record.class; }

    //@ guarantees nothrow; pure
    public boolean desiredAssertionStatus() { return true; }

    //@ ensures \result ==> object != null; guarantees nothrow; pure
    //@ retains \nothing;
    public boolean isInstance(Object object) {
        return object != null && object.getClass().isSubtypeOf(this);
    }

    //@ ensures other != null;
    //@ signals (NullPointerException) other == null; guarantees strong; pure
    public boolean isAssignableFrom(Class<?> other) { return other.isSubtypeOf(this); }

    //@ ensures \result == object; signals (ClassCastException) object != null;
    //@ guarantees strong; pure
    public T cast(Object object) {
        if (object == null || isInstance(object)) return (T) object;
        throw new ClassCastException(
            "Cannot cast " + object.getClass().getName() + " to " + getName());
    }

    //@ assignable \nothing; guarantees nothrow;
    public T[] getEnumConstants() {
        if (!isEnum()) return null;
        VirtualMachine.initialize(this);
        Object[] values = staticValues();
        int count = 0;
        for (Object value : values) {
            if (isInstance(value) && ((Enum<?>) value).ordinal() == count) values[count++] = value;
        }
        Object constants = Array.newInstance(this, count);
        System.arraycopy(values, 0, constants, 0, count);
        return (T[]) constants;
    }

    //@ guarantees nothrow; pure
    public native boolean isInterface();

    //@ guarantees nothrow; pure
    public native boolean isPrimitive();

    //@ guarantees nothrow; pure
    public native Class<?> getComponentType();

    //@ guarantees nothrow; pure
    public native Class<? super T> getSuperclass();

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public native Class<?>[] getInterfaces();

    //@ ensures \nonnullelements(\result); assignable \nothing; guarantees nothrow;
    public native Field[] getDeclaredFields();

    native boolean isSubtypeOf(Class<?> other);
    private native String binaryName();
    private native String simpleName();

    /** What the static fields of reference types hold, in order. */
    private native Object[] staticValues();
}
