package java.util.concurrent.atomic;

import java.io.Serializable;

/** With one thread it is a plain cell, and callers see these bodies. */
public class AtomicBoolean implements Serializable {
    private volatile boolean value;

    public AtomicBoolean() { }
    public AtomicBoolean(boolean initial) { value = initial; }

    public final /*@ pure @*/ boolean get() { return value; }
    public final void set(boolean next) { value = next; }
    public final void lazySet(boolean next) { value = next; }
    public String toString() { return String.valueOf(value); }

    public final boolean getAndSet(boolean next) {
        boolean earlier = value;
        value = next;
        return earlier;
    }

    public final boolean compareAndSet(boolean expected, boolean next) {
        if (value != expected) return false;
        value = next;
        return true;
    }
}
