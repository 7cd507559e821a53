// Effects, locks, handles that cannot be resolved, and the limits of the unbounded proof.
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;

// A stale value goes into the heap, and only a later call returns it.
//@ robust;
class ReturnsLater { //~ robust --calls 1 --effects => bounded; robust --calls 1 => failed robustness; robust --effects => failed robustness
    private final AtomicInteger data = new AtomicInteger(), flag = new AtomicInteger(), copy = new AtomicInteger(7);

    public void publish() {
        data.setOpaque(1);
        flag.setOpaque(1);
    }

    public void copy() {
        if (flag.getOpaque() == 1) copy.setOpaque(data.getOpaque());
    }

    public int read() { return copy.getOpaque(); }
}

//@ robust;
class Guarded { //~ robust => bounded; robust --unbounded => proved
    private int count;

    public synchronized int next() { return ++count; }
}

//@ robust;
class HalfGuarded { //~ robust => failed race; robust --effects => failed race; robust --threads 1 --unbounded => unknown unsupported
    private int count;

    public synchronized int next() { return ++count; }

    public int peek() { return count; }
}

//@ robust;
class NoSuchHandle { //~ robust => unknown unsupported
    private static final VarHandle COUNT;

    static {
        try {
            COUNT = MethodHandles.lookup().findVarHandle(NoSuchHandle.class, "missing", int.class);
        } catch (ReflectiveOperationException e) {
            throw new ExceptionInInitializerError(e);
        }
    }

    public int get() { return (int) COUNT.getOpaque(this); }
}

//@ robust;
class LostHandle { //~ robust => unknown unsupported
    private static final VarHandle COUNT = find("missing");

    private static VarHandle find(String name) {
        try {
            return MethodHandles.lookup().findVarHandle(LostHandle.class, name, int.class);
        } catch (ReflectiveOperationException e) {
            return null;
        }
    }

    public void set(int count) { COUNT.setOpaque(this, count); }
}

//@ robust;
class Slot<T> { //~ robust --unbounded => proved
    private static final class Box<T> {
        T item;
    }

    private final AtomicReference<Box<T>> current = new AtomicReference<>(new Box<>());

    public void set(T item) {
        Box<T> box = new Box<>();
        box.item = item;
        current.setRelease(box);
    }

    public T get() { return current.getAcquire().item; }
}

// A plain store ends the release sequence, so the box is passed on with nothing to publish it.
//@ robust;
class PassesOn { //~ robust --threads 1 --unbounded => unknown unsupported; robust --threads 3 --calls 1 => failed race
    private static final class Box {
        int item;
    }

    private final AtomicReference<Box> current = new AtomicReference<>(new Box());

    public void set(int item) {
        Box box = new Box();
        box.item = item;
        current.setRelease(box);
    }

    public void refresh() { current.setRelease(current.getOpaque()); }

    public int get() { return current.getAcquire().item; }
}

// Store buffering on two locations, of which one is also reached through the other.
//@ robust;
class Aliased { //~ robust --threads 1 --unbounded => unknown unsupported; robust => failed robustness
    private final AtomicInteger other = new AtomicInteger();
    private final AtomicReference<AtomicInteger> link = new AtomicReference<>();

    public int exchange(int side) {
        if (side == 1) {
            link.setRelease(other);
            return other.getAcquire();
        }
        other.setRelease(1);
        return link.getAcquire() == null ? 0 : 1;
    }
}

// The caller reads the elements of an array that was not acquired.
//@ robust;
class ReturnsArray { //~ robust --threads 1 --unbounded => unknown unsupported
    private final AtomicReference<int[]> current = new AtomicReference<>(new int[1]);

    public void set(int item) { current.setRelease(new int[] {item}); }

    public int[] get() { return current.getOpaque(); }
}
