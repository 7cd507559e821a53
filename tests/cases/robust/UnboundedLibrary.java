// The proof for every client on waiting, trying a lock, and arrays of any length.
// One thread finds no fault, so with `--threads 1` the verdict is the proof's alone.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;

//@ robust;
class Waits { //~ robust --threads 1 --unbounded => proved
    private int count;

    public synchronized void put() {
        count++;
        notifyAll();
    }

    public synchronized void take() throws InterruptedException {
        while (count == 0) wait();
        count--;
    }
}

//@ robust;
class CountsInterrupts { //~ robust --threads 1 --unbounded => unknown unsupported
    private int interrupts;

    public void pause() {
        try {
            synchronized (this) { wait(1); }
        } catch (InterruptedException e) {
            interrupts++;
        }
    }
}

//@ robust;
class Awaits { //~ robust --threads 1 --unbounded => proved
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition isFilled = lock.newCondition();
    private int count;

    public void offer() {
        if (!lock.tryLock()) return;
        try {
            count++;
            isFilled.signal();
        } finally {
            lock.unlock();
        }
    }

    public void take() throws InterruptedException {
        lock.lockInterruptibly();
        try {
            while (count == 0) isFilled.await();
            count--;
        } finally {
            lock.unlock();
        }
    }
}

//@ robust;
class ReadsAfterFailedTry { //~ robust --threads 1 --unbounded => unknown unsupported; robust --calls 1 => failed race
    private final ReentrantLock lock = new ReentrantLock();
    private int count;

    public int next() {
        if (!lock.tryLock()) return count;
        try {
            return ++count;
        } finally {
            lock.unlock();
        }
    }
}

//@ robust;
class CopiesOnWrite { //~ robust --threads 1 --unbounded => proved
    private volatile int[] values = {0};

    public synchronized void add(int value) {
        int[] longer = Arrays.copyOf(values, values.length + 1);
        longer[longer.length - 1] = value;
        values = longer;
    }

    public int last() {
        int[] seen = values;
        return seen[seen.length - 1];
    }
}

//@ robust;
class PublishesBeforeCopying { //~ robust --threads 1 --unbounded => unknown unsupported; robust --calls 1 => failed race
    private volatile int[] values = {0};

    public synchronized void grow() {
        int[] old = values;
        int[] longer = new int[old.length + 1];
        values = longer;
        System.arraycopy(old, 0, longer, 0, old.length);
    }

    public int first() { return values[0]; }
}

//@ robust;
class PublishesLongArray { //~ robust --threads 1 --unbounded => unknown unsupported; robust --calls 1 => failed race
    private final AtomicReference<String[]> names = new AtomicReference<>(new String[1]);

    public void reset(int length) {
        String[] fresh = new String[length];
        fresh[0] = "first";
        names.setOpaque(fresh);
    }

    public String first() { return names.getAcquire()[0]; }
}

//@ robust;
class GuardsList { //~ robust --threads 1 --unbounded => proved
    private final List<Integer> values = new ArrayList<>();

    public synchronized void add(int value) { values.add(value); }

    public synchronized int size() { return values.size(); }
}

//@ robust;
class GuardsListInPart { //~ robust --threads 1 --unbounded => unknown unsupported; robust --calls 1 => failed race
    private final List<Integer> values = new ArrayList<>();

    public synchronized void add(int value) { values.add(value); }

    public int size() { return values.size(); }
}

//@ robust;
class ReturnsItsCopy { //~ robust --threads 1 --unbounded => unknown unsupported
    private final String[] names = {"first"};

    public String[] names(int length) { return Arrays.copyOf(names, length); }
}
