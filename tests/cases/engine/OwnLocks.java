import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.*;

// A given `Lock` is counted by the calls on it. One that extends the library's is counted by what its code does.
class OwnLocks {
    static final class Spin implements Lock {
        private final AtomicBoolean taken = new AtomicBoolean();

        public void lock() { while (!tryLock()) { } }
        public void lockInterruptibly() { lock(); }
        public boolean tryLock() { return taken.compareAndSet(false, true); }
        public boolean tryLock(long time, TimeUnit unit) { return tryLock(); }
        public void unlock() { taken.set(false); }
        public Condition newCondition() { throw new UnsupportedOperationException(); }
    }

    static final class Counting extends ReentrantLock {
        int uses;
        @Override public void lock() { uses++; super.lock(); }
    }

    static final class Sticky extends ReentrantLock {
        @Override public void unlock() { }
    }

    //@ guarantees noleak;
    static int held(Spin lock, int parts) { //~ failed leak
        lock.lock();
        int each = 100 / parts;
        lock.unlock();
        return each;
    }

    //@ guarantees noleak;
    static int released(Spin lock, int parts) { //~ proved
        lock.lockInterruptibly();
        try {
            return 100 / parts;
        } finally {
            lock.unlock();
        }
    }

    //@ guarantees noleak;
    static int heldAsLock(Spin spin, int parts) { //~ failed leak
        Lock lock = spin;
        lock.lock();
        int each = 100 / parts;
        lock.unlock();
        return each;
    }

    //@ guarantees noleak;
    static void tried(Spin lock) { //~ proved
        if (lock.tryLock()) lock.unlock();
    }

    //@ guarantees noleak;
    static boolean triedAndKept(Spin lock) { //~ failed leak
        return lock.tryLock();
    }

    //@ guarantees noleak;
    static int counting(Counting lock, int parts) { //~ failed leak
        lock.lock();
        int each = 100 / parts;
        lock.unlock();
        return each;
    }

    //@ guarantees noleak;
    static int countingReleased(Counting lock, int parts) { //~ proved
        lock.lock();
        try {
            return 100 / parts;
        } finally {
            lock.unlock();
        }
    }

    //@ guarantees noleak;
    static void sticky(Sticky lock) { //~ failed leak
        lock.lock();
        lock.unlock();
    }

    //@ guarantees noleak;
    static void aroundUnknownCode(Spin lock, Runnable job) { //~ proved
        lock.lock();
        try {
            job.run();
        } finally {
            lock.unlock();
        }
    }

    //@ guarantees noleak;
    static void heldIfTheJobThrows(Spin lock, Runnable job) { //~ failed leak
        lock.lock();
        job.run();
        lock.unlock();
    }
}
