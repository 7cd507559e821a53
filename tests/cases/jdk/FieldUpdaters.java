import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;

class FieldUpdaters {
    private static final AtomicIntegerFieldUpdater<FieldUpdaters> STATE =
        AtomicIntegerFieldUpdater.newUpdater(FieldUpdaters.class, "state");
    private static final AtomicReferenceFieldUpdater<FieldUpdaters, String> NAME =
        AtomicReferenceFieldUpdater.newUpdater(FieldUpdaters.class, String.class, "name");
    private static final AtomicLongFieldUpdater<FieldUpdaters> TOTAL;

    static { TOTAL = AtomicLongFieldUpdater.newUpdater(FieldUpdaters.class, "total"); }

    private volatile int state;
    private volatile long total;
    private volatile String name;

    //@ ensures \result == (\old(state) == 0) && state == (\result ? 1 : \old(state));
    //@ assignable state; guarantees nothrow;
    boolean start() { return STATE.compareAndSet(this, 0, 1); } //~ proved

    //@ ensures state == 1;
    boolean startAnyway() { return STATE.compareAndSet(this, 0, 1); } //~ failed postcondition

    //@ requires total == 5; ensures \result == 5 && total == 4; assignable total;
    long take() { return TOTAL.getAndDecrement(this); } //~ proved

    //@ requires total == 5; ensures \result == 5;
    long add() { return TOTAL.addAndGet(this, 2); } //~ failed postcondition

    //@ ensures \result == \old(name) && name == next; assignable name; guarantees nothrow;
    String rename(String next) { return NAME.getAndSet(this, next); } //~ proved

    //@ guarantees strong;
    void renameAndRefuse() { //~ failed strong
        NAME.set(this, "");
        throw new IllegalStateException();
    }

    //@ signals (ClassCastException) other == null; signals_only ClassCastException;
    int stateOf(FieldUpdaters other) { return STATE.get(other); } //~ proved

    //@ guarantees nothrow;
    int stateOfAny(FieldUpdaters other) { return STATE.get(other); } //~ failed nothrow|exception

    static final class Misnamed {
        static final AtomicIntegerFieldUpdater<Misnamed> COUNT =
            AtomicIntegerFieldUpdater.newUpdater(Misnamed.class, "count");

        volatile long count;
    }

    //@ guarantees nothrow;
    static Object misnamed() { return Misnamed.COUNT; } //~ failed exception

    //@ requires any != null; ensures state == \old(state); signals_only Throwable;
    void setAny(AtomicIntegerFieldUpdater<FieldUpdaters> any) { any.set(this, 3); } //~ failed postcondition
}
