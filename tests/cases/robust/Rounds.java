// Which rounds of a loop are dropped, and which are not.
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.concurrent.atomic.AtomicInteger;

// The reader can see half of a write, but only in a round that it then repeats.
//@ robust;
class FencedSequenceLock { //~ robust => proved
    static final AtomicInteger version = new AtomicInteger(), x = new AtomicInteger(), y = new AtomicInteger();

    public static void main(String[] args) {
        new Thread(() -> {
            version.setOpaque(1);
            VarHandle.releaseFence();
            x.setOpaque(1);
            y.setOpaque(1);
            version.setRelease(2);
        }).start();
        int before, difference;
        do {
            before = version.getAcquire();
            difference = y.getOpaque() - x.getOpaque();
            VarHandle.acquireFence();
        } while (before == 1 || version.getOpaque() != before);
        if (difference != 0) throw new IllegalStateException();
    }
}

//@ robust;
class UnfencedSequenceLock { //~ robust => failed robustness
    static final AtomicInteger version = new AtomicInteger(), x = new AtomicInteger(), y = new AtomicInteger();

    public static void main(String[] args) {
        new Thread(() -> {
            version.setOpaque(1);
            VarHandle.releaseFence();
            x.setOpaque(1);
            y.setOpaque(1);
            version.setRelease(2);
        }).start();
        int before, difference;
        do {
            before = version.getAcquire();
            difference = y.getOpaque() - x.getOpaque();
        } while (before == 1 || version.getOpaque() != before);
        if (difference != 0) throw new IllegalStateException();
    }
}

// Each round changes only a private object, and the next one reads that.
//@ robust;
class CountsInPrivate { //~ robust => failed race
    static int data;

    public static void main(String[] args) {
        new Thread(() -> data = 1).start();
        int[] rounds = {0};
        while (rounds[0] < 3) rounds[0]++;
        data = 2;
    }
}

// The last round does not overwrite what an earlier one has left.
//@ robust;
class RemembersWaiting { //~ robust => failed race
    static final AtomicInteger flag = new AtomicInteger();
    static int data;

    public static void main(String[] args) {
        new Thread(() -> {
            data = 1;
            flag.setOpaque(1);
        }).start();
        boolean[] hasWaited = {false};
        while (flag.getOpaque() == 0) hasWaited[0] = true;
        if (hasWaited[0]) data = 2;
    }
}

// A failed test-and-set writes the value that was there.
//@ robust;
class SwapLock { //~ robust --threads 3 --calls 1 => bounded
    private static final VarHandle HELD;

    static {
        try {
            HELD = MethodHandles.lookup().findVarHandle(SwapLock.class, "held", int.class);
        } catch (ReflectiveOperationException e) {
            throw new ExceptionInInitializerError(e);
        }
    }

    private int held, count;

    public int next() {
        while ((int) HELD.getAndSetAcquire(this, 1) != 0) Thread.yield();
        int result = ++count;
        HELD.setRelease(this, 0);
        return result;
    }
}

//@ robust;
class WritesForEver { //~ robust => unknown unsupported
    private final AtomicInteger ticks = new AtomicInteger();

    public void run() {
        while (true) ticks.getAndIncrement();
    }
}
