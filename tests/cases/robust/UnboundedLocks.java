// Plain data under the locks that the proof infers, and under those that a written fact states.
// One thread finds no race, so with `--threads 1` the verdict is the proof's alone.
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;

class Cell {
    int value;
    Cell next;
}

//@ robust;
class SynchronizedList { //~ robust --threads 1 --unbounded => proved; robust => bounded
    private Cell first;
    private volatile int size;

    public synchronized void add(int value) {
        Cell cell = new Cell();
        cell.value = value;
        cell.next = first;
        first = cell;
        size++;
    }

    public synchronized int raise() { return first == null ? 0 : ++first.value; }

    public int size() { return size; }
}

//@ robust;
class ReadsOutsideLock { //~ robust --threads 1 --unbounded => unknown unsupported; robust => failed race
    private int count;

    public synchronized void add() { count++; }

    public int count() { return count; }
}

//@ robust;
class UsesTwoLocks { //~ robust --threads 1 --unbounded => unknown unsupported; robust => failed race
    private final Object other = new Object();
    private int count;

    public synchronized void add() { count++; }

    public int count() { synchronized (other) { return count; } }
}

//@ robust;
class Reenters { //~ robust --threads 1 --unbounded => proved; robust => bounded
    private final ReentrantLock lock = new ReentrantLock();
    private int count;

    public void add() {
        lock.lock();
        try {
            count = count() + 1;
        } finally {
            lock.unlock();
        }
    }

    public int count() {
        lock.lock();
        try {
            return count;
        } finally {
            lock.unlock();
        }
    }
}

// The fences do the synchronizing. A call that throws keeps the lock for good.
//@ robust;
class FencedLock { //~ robust --threads 1 --unbounded => proved; robust => bounded
    private static final VarHandle HELD;
    private int held;
    private final int[] counts = new int[3];

    static {
        try {
            HELD = MethodHandles.lookup().findVarHandle(FencedLock.class, "held", int.class);
        } catch (ReflectiveOperationException e) {
            throw new ExceptionInInitializerError(e);
        }
    }

    public void add(int place) {
        while (!HELD.weakCompareAndSetPlain(this, 0, 1)) { }
        VarHandle.acquireFence();
        counts[place]++;
        VarHandle.releaseFence();
        HELD.setOpaque(this, 0);
    }
}

//@ robust;
class SwapsLock { //~ robust --threads 1 --unbounded => proved; robust => bounded
    private final AtomicBoolean held = new AtomicBoolean();
    private int count;

    public void add() {
        while (held.getAndSet(true)) { }
        count++;
        held.setRelease(false);
    }
}

// Anyone may free the lock, so it is none.
//@ robust;
class BreaksLock { //~ robust --threads 1 --unbounded => unknown unsupported; robust => failed race
    private final AtomicBoolean held = new AtomicBoolean();
    private int count;

    public void add() {
        while (held.getAndSet(true)) { }
        count++;
        held.setRelease(false);
    }

    public void reset() { held.set(false); }
}

// With no full fence, two locks are robust only because a failed attempt is tried again.
//@ robust;
class SpinsOnTwo { //~ robust --threads 1 --unbounded => proved; robust => bounded
    private final AtomicInteger left = new AtomicInteger(), right = new AtomicInteger();
    private int lefts, rights;

    public void left() {
        while (left.compareAndExchangeAcquire(0, 1) != 0) { }
        lefts++;
        left.setRelease(0);
    }

    public void right() {
        while (right.compareAndExchangeAcquire(0, 1) != 0) { }
        rights++;
        right.setRelease(0);
    }
}

//@ robust;
class TriesTwo { //~ robust --threads 1 --unbounded => unknown unsupported; robust => failed robustness
    private final AtomicInteger left = new AtomicInteger(), right = new AtomicInteger();

    public void left() {
        if (left.compareAndExchangeAcquire(0, 1) == 0) left.setRelease(0);
    }

    public void right() {
        if (right.compareAndExchangeAcquire(0, 1) == 0) right.setRelease(0);
    }
}

// Full fences order what is not locked.
//@ robust;
class FencesThree { //~ robust --threads 1 --unbounded => proved; robust => bounded
    private final AtomicInteger left = new AtomicInteger(), right = new AtomicInteger();
    private final AtomicInteger cursor = new AtomicInteger();

    public int left() { return left.getAndIncrement(); }

    public int right() { return right.getAndIncrement(); }

    public void mark() { cursor.set(1); }
}

//@ robust;
class LocksStaticCount { //~ robust --threads 1 --unbounded => unknown unsupported
    private static int count;

    public synchronized void add() { count++; }
}

//@ robust;
class LocksItsClass { //~ robust --threads 1 --unbounded => proved; robust => bounded
    private static int count;

    public void add() { synchronized (LocksItsClass.class) { count++; } }

    public static synchronized int count() { return count; }
}

//@ robust;
class TicketsUnstated { //~ robust --threads 1 --unbounded => unknown unsupported
    private final AtomicInteger next = new AtomicInteger(), serving = new AtomicInteger();
    private int count;

    public void add() {
        int ticket = next.getAndIncrement();
        while (serving.getAcquire() != ticket) { }
        count++;
        serving.setRelease(ticket + 1);
    }
}

// The fact is true, but an opaque read of the ticket acquires nothing.
//@ robust;
//@ exclusive served;
class TicketsUnacquired { //~ robust --threads 1 --unbounded => unknown unsupported; robust => failed race
    private final AtomicInteger next = new AtomicInteger(), serving = new AtomicInteger();
    private int count;

    public void add() {
        int ticket = next.getAndIncrement();
        while (serving.getOpaque() != ticket) { }
        served: {
            count++;
            serving.setRelease(ticket + 1);
        }
    }
}

//@ robust;
//@ exclusive counting;
class StatesFalsehood { //~ robust --threads 1 --unbounded => failed invariant; robust => bounded
    private final AtomicInteger count = new AtomicInteger();

    public void add() {
        counting: count.incrementAndGet();
    }
}

//@ robust;
//@ exclusive writing;
//@ exclusive writing, reading;
class ReadersAndWriter { //~ robust --threads 1 --unbounded => proved; robust => bounded
    private final AtomicInteger state = new AtomicInteger();
    private int value;

    public void write(int newValue) {
        while (state.compareAndExchangeAcquire(0, -1) != 0) { }
        writing: {
            value = newValue;
            state.setRelease(0);
        }
    }

    public int read() {
        while (true) {
            int readers = state.getOpaque();
            if (readers >= 0 && state.weakCompareAndSetAcquire(readers, readers + 1)) break;
        }
        reading: {
            int result = value;
            state.decrementAndGet();
            return result;
        }
    }
}

// The bounded client never calls `reset`, so it cannot vouch for the fact.
//@ robust;
//@ exclusive served;
class TicketsReset { //~ robust --threads 1 --unbounded => unknown unsupported
    private final AtomicInteger next = new AtomicInteger(), serving = new AtomicInteger();
    private int count;

    public static void reset(TicketsReset tickets) { tickets.next.getAndSet(0); }

    public void add() {
        int ticket = next.getAndIncrement();
        while (serving.getAcquire() != ticket) { }
        served: {
            count++;
            serving.setRelease(ticket + 1);
        }
    }
}
