package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** With one thread it is a plain cell, and callers see these bodies. */
public class AtomicReference<V> implements Serializable {
    private volatile V value;

    public AtomicReference() { }
    public AtomicReference(V initial) { value = initial; }

    public final /*@ pure @*/ V get() { return value; }
    public final void set(V next) { value = next; }
    public final void lazySet(V next) { value = next; }
    public String toString() { return String.valueOf(value); }

    public final V getAndSet(V next) {
        V earlier = value;
        value = next;
        return earlier;
    }

    public final boolean compareAndSet(V expected, V next) {
        if (value != expected) return false;
        value = next;
        return true;
    }

    public final V getAndUpdate(UnaryOperator<V> function) {
        while (true) {
            V earlier = get();
            V next = function.apply(earlier);
            if (compareAndSet(earlier, next)) return earlier;
        }
    }

    public final V updateAndGet(UnaryOperator<V> function) {
        while (true) {
            V earlier = get();
            V next = function.apply(earlier);
            if (compareAndSet(earlier, next)) return next;
        }
    }

    public final V getAndAccumulate(V operand, BinaryOperator<V> function) {
        while (true) {
            V earlier = get();
            V next = function.apply(earlier, operand);
            if (compareAndSet(earlier, next)) return earlier;
        }
    }

    public final V accumulateAndGet(V operand, BinaryOperator<V> function) {
        while (true) {
            V earlier = get();
            V next = function.apply(earlier, operand);
            if (compareAndSet(earlier, next)) return next;
        }
    }
}
