package java.util.concurrent.atomic;

import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import surety.Handles;

/** The machine runs the methods that have no body. */
public abstract class AtomicLongFieldUpdater<T> {
    private int field;

    public static <U> AtomicLongFieldUpdater<U> newUpdater(Class<U> holder, String name) {
        AtomicLongFieldUpdater<U> updater = Handles.allocate(AtomicLongFieldUpdater.class);
        updater.field = Handles.updated(holder, name, long.class);
        return updater;
    }

    public abstract long get(T holder);
    public abstract void set(T holder, long next);
    public abstract void lazySet(T holder, long next);
    public abstract boolean compareAndSet(T holder, long expected, long next);
    public abstract boolean weakCompareAndSet(T holder, long expected, long next);
    public native long getAndSet(T holder, long next);
    public native long getAndAdd(T holder, long step);
    public native long addAndGet(T holder, long step);
    public native long getAndIncrement(T holder);
    public native long getAndDecrement(T holder);
    public native long incrementAndGet(T holder);
    public native long decrementAndGet(T holder);

    public final long getAndUpdate(T holder, LongUnaryOperator function) {
        return update(holder, function, false);
    }

    public final long updateAndGet(T holder, LongUnaryOperator function) {
        return update(holder, function, true);
    }

    public final long getAndAccumulate(T holder, long operand, LongBinaryOperator function) {
        return update(holder, earlier -> function.applyAsLong(earlier, operand), false);
    }

    public final long accumulateAndGet(T holder, long operand, LongBinaryOperator function) {
        return update(holder, earlier -> function.applyAsLong(earlier, operand), true);
    }

    private long update(T holder, LongUnaryOperator function, boolean givesNext) {
        while (true) {
            long earlier = get(holder);
            long next = function.applyAsLong(earlier);
            if (compareAndSet(holder, earlier, next)) return givesNext ? next : earlier;
        }
    }
}
