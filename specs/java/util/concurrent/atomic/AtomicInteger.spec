package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** With one thread it is a plain cell, and callers see these bodies. */
public class AtomicInteger extends Number implements Serializable {
    private volatile int value;

    public AtomicInteger() { }
    public AtomicInteger(int initial) { value = initial; }

    public final /*@ pure @*/ int get() { return value; }
    public final void set(int next) { value = next; }
    public final void lazySet(int next) { value = next; }
    public final int addAndGet(int step) { return value += step; }
    public final int incrementAndGet() { return ++value; }
    public final int decrementAndGet() { return --value; }
    public final int getAndAdd(int step) { return getAndSet(value + step); }
    public final int getAndIncrement() { return value++; }
    public final int getAndDecrement() { return value--; }

    public final int getAndSet(int next) {
        int earlier = value;
        value = next;
        return earlier;
    }

    public final boolean compareAndSet(int expected, int next) {
        if (value != expected) return false;
        value = next;
        return true;
    }

    public final int getAndUpdate(IntUnaryOperator function) {
        while (true) {
            int earlier = get();
            int next = function.applyAsInt(earlier);
            if (compareAndSet(earlier, next)) return earlier;
        }
    }

    public final int updateAndGet(IntUnaryOperator function) {
        while (true) {
            int earlier = get();
            int next = function.applyAsInt(earlier);
            if (compareAndSet(earlier, next)) return next;
        }
    }

    public final int getAndAccumulate(int operand, IntBinaryOperator function) {
        while (true) {
            int earlier = get();
            int next = function.applyAsInt(earlier, operand);
            if (compareAndSet(earlier, next)) return earlier;
        }
    }

    public final int accumulateAndGet(int operand, IntBinaryOperator function) {
        while (true) {
            int earlier = get();
            int next = function.applyAsInt(earlier, operand);
            if (compareAndSet(earlier, next)) return next;
        }
    }

    public /*@ pure @*/ int intValue() { return (int) value; }
    public /*@ pure @*/ long longValue() { return value; }
    public /*@ pure @*/ float floatValue() { return value; }
    public /*@ pure @*/ double doubleValue() { return value; }
    public String toString() { return String.valueOf(value); }
}
