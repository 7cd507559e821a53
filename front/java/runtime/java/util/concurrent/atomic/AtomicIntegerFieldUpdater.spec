package java.util.concurrent.atomic;

import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import surety.Handles;

/** The machine runs the methods that have no body. */
public abstract class AtomicIntegerFieldUpdater<T> {
    private int field;

    public static <U> AtomicIntegerFieldUpdater<U> newUpdater(Class<U> holder, String name) {
        AtomicIntegerFieldUpdater<U> updater = Handles.allocate(AtomicIntegerFieldUpdater.class);
        updater.field = Handles.updated(holder, name, int.class);
        return updater;
    }

    public abstract int get(T holder);
    public abstract void set(T holder, int next);
    public abstract void lazySet(T holder, int next);
    public abstract boolean compareAndSet(T holder, int expected, int next);
    public abstract boolean weakCompareAndSet(T holder, int expected, int next);
    public native int getAndSet(T holder, int next);
    public native int getAndAdd(T holder, int step);
    public native int addAndGet(T holder, int step);
    public native int getAndIncrement(T holder);
    public native int getAndDecrement(T holder);
    public native int incrementAndGet(T holder);
    public native int decrementAndGet(T holder);

    public final int getAndUpdate(T holder, IntUnaryOperator function) {
        return update(holder, function, false);
    }

    public final int updateAndGet(T holder, IntUnaryOperator function) {
        return update(holder, function, true);
    }

    public final int getAndAccumulate(T holder, int operand, IntBinaryOperator function) {
        return update(holder, earlier -> function.applyAsInt(earlier, operand), false);
    }

    public final int accumulateAndGet(T holder, int operand, IntBinaryOperator function) {
        return update(holder, earlier -> function.applyAsInt(earlier, operand), true);
    }

    private int update(T holder, IntUnaryOperator function, boolean givesNext) {
        while (true) {
            int earlier = get(holder);
            int next = function.applyAsInt(earlier);
            if (compareAndSet(holder, earlier, next)) return givesNext ? next : earlier;
        }
    }
}
