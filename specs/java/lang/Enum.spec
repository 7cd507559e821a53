package java.lang;

import java.io.Serializable;

public abstract class Enum<E extends Enum<E>> implements Comparable<E>, Serializable {
    private final String name;
    private final int ordinal;

    protected Enum(String name, int ordinal) {
        this.name = name;
        this.ordinal = ordinal;
    }

    //@ ensures \result == name && name != null; guarantees nothrow; pure
    public final String name() { return name; }

    //@ ensures \result == ordinal && ordinal >= 0; guarantees nothrow; pure
    public final int ordinal() { return ordinal; }

    public String toString() { return name(); }
    public final boolean equals(Object other) { return this == other; }
    public final int hashCode() { return System.identityHashCode(this); }

    /*@ ensures other != null && \result == ordinal - other.ordinal();
      @ signals (NullPointerException) other == null;
      @ signals (ClassCastException) other != null && \typeof(other) != \typeof(this);
      @ guarantees strong; pure
      @*/
    public final int compareTo(E other) {
        if (other.getDeclaringClass() != getDeclaringClass()) throw new ClassCastException();
        return ordinal - other.ordinal();
    }

    //@ ensures \result != null; guarantees nothrow; pure
    public final Class<E> getDeclaringClass() {
        Class<?> type = getClass();
        return (Class<E>) (type.isEnum() ? type : type.getSuperclass());
    }

    /*@ ensures \result != null && type != null && name != null;
      @ signals (NullPointerException) type == null || name == null;
      @ signals (IllegalArgumentException) true;
      @ guarantees strong; pure
      @*/
    public static <T extends Enum<T>> T valueOf(Class<T> type, String name) {
        if (!type.isEnum()) {
            throw new IllegalArgumentException(type.getName() + " is not an enum class");
        }
        if (name == null) throw new NullPointerException("Name is null");
        for (T constant : type.getEnumConstants()) {
            if (constant.name().equals(name)) return constant;
        }
        throw new IllegalArgumentException(
            "No enum constant " + type.getCanonicalName() + "." + name);
    }
}
