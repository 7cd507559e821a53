package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/** With one thread it is a plain cell, and callers see these bodies. */
public class AtomicLong extends Number implements Serializable {
    private volatile long value;

    public AtomicLong() { }
    public AtomicLong(long initial) { value = initial; }

    public final /*@ pure @*/ long get() { return value; }
    public final void set(long next) { value = next; }
    public final void lazySet(long next) { value = next; }
    public final long addAndGet(long step) { return value += step; }
    public final long incrementAndGet() { return ++value; }
    public final long decrementAndGet() { return --value; }
    public final long getAndAdd(long step) { return getAndSet(value + step); }
    public final long getAndIncrement() { return value++; }
    public final long getAndDecrement() { return value--; }

    public final long getAndSet(long next) {
        long earlier = value;
        value = next;
        return earlier;
    }

    public final boolean compareAndSet(long expected, long next) {
        if (value != expected) return false;
        value = next;
        return true;
    }

    public final long getAndUpdate(LongUnaryOperator function) {
        while (true) {
            long earlier = get();
            long next = function.applyAsLong(earlier);
            if (compareAndSet(earlier, next)) return earlier;
        }
    }

    public final long updateAndGet(LongUnaryOperator function) {
        while (true) {
            long earlier = get();
            long next = function.applyAsLong(earlier);
            if (compareAndSet(earlier, next)) return next;
        }
    }

    public final long getAndAccumulate(long operand, LongBinaryOperator function) {
        while (true) {
            long earlier = get();
            long next = function.applyAsLong(earlier, operand);
            if (compareAndSet(earlier, next)) return earlier;
        }
    }

    public final long accumulateAndGet(long operand, LongBinaryOperator function) {
        while (true) {
            long earlier = get();
            long next = function.applyAsLong(earlier, operand);
            if (compareAndSet(earlier, next)) return next;
        }
    }

    public /*@ pure @*/ int intValue() { return (int) value; }
    public /*@ pure @*/ long longValue() { return value; }
    public /*@ pure @*/ float floatValue() { return value; }
    public /*@ pure @*/ double doubleValue() { return value; }
    public String toString() { return String.valueOf(value); }
}
