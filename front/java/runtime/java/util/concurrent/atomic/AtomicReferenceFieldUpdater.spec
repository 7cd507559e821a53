package java.util.concurrent.atomic;

import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import surety.Handles;

/** The machine runs the methods that have no body. */
public abstract class AtomicReferenceFieldUpdater<T, V> {
    private int field;

    public static <U, W> AtomicReferenceFieldUpdater<U, W> newUpdater(
            Class<U> holder, Class<W> type, String name) {
        AtomicReferenceFieldUpdater<U, W> updater =
            Handles.allocate(AtomicReferenceFieldUpdater.class);
        updater.field = Handles.updated(holder, name, type);
        return updater;
    }

    public abstract V get(T holder);
    public abstract void set(T holder, V next);
    public abstract void lazySet(T holder, V next);
    public abstract boolean compareAndSet(T holder, V expected, V next);
    public abstract boolean weakCompareAndSet(T holder, V expected, V next);
    public native V getAndSet(T holder, V next);

    public final V getAndUpdate(T holder, UnaryOperator<V> function) {
        return update(holder, function, false);
    }

    public final V updateAndGet(T holder, UnaryOperator<V> function) {
        return update(holder, function, true);
    }

    public final V getAndAccumulate(T holder, V operand, BinaryOperator<V> function) {
        return update(holder, earlier -> function.apply(earlier, operand), false);
    }

    public final V accumulateAndGet(T holder, V operand, BinaryOperator<V> function) {
        return update(holder, earlier -> function.apply(earlier, operand), true);
    }

    private V update(T holder, UnaryOperator<V> function, boolean givesNext) {
        while (true) {
            V earlier = get(holder);
            V next = function.apply(earlier);
            if (compareAndSet(holder, earlier, next)) return givesNext ? next : earlier;
        }
    }
}
