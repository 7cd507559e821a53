package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.concurrent.TimeUnit;
import surety.Threads;

/** Counts of holds, under a monitor. A waiting writer does not keep new readers out. */
public class ReentrantReadWriteLock implements ReadWriteLock, Serializable {
    private final Object monitor = new Object();
    private final ReadLock reading = new ReadLock(this);
    private final WriteLock writing = new WriteLock(this);
    private final ThreadLocal<Integer> ownReads = new ThreadLocal<>();
    private int reads;
    private int writes;
    private Thread writer;

    public ReentrantReadWriteLock() { }
    public ReentrantReadWriteLock(boolean isFair) { }

    public /*@ pure @*/ ReadLock readLock() { return reading; }
    public /*@ pure @*/ WriteLock writeLock() { return writing; }

    public /*@ pure @*/ int getReadHoldCount() {
        Integer count = ownReads.get();
        return count == null ? 0 : count;
    }

    public /*@ pure @*/ int getWriteHoldCount() {
        synchronized (monitor) { return writer == Thread.currentThread() ? writes : 0; }
    }

    public /*@ pure @*/ int getReadLockCount() {
        synchronized (monitor) { return reads; }
    }

    public /*@ pure @*/ boolean isWriteLocked() {
        synchronized (monitor) { return writes > 0; }
    }

    public /*@ pure @*/ boolean isWriteLockedByCurrentThread() { return getWriteHoldCount() > 0; }

    private boolean acquire(boolean isWrite, long nanos, boolean interruptible) {
        Thread current = Thread.currentThread();
        synchronized (monitor) {
            while (writer != current && (writes > 0 || isWrite && reads > 0)) {
                if (nanos == 0 || !Threads.await(monitor, monitor, nanos, interruptible)) return false;
            }
            if (isWrite) {
                writer = current;
                writes++;
            } else {
                reads++;
                ownReads.set(getReadHoldCount() + 1);
            }
            return true;
        }
    }

    private boolean acquireInterruptibly(boolean isWrite, long nanos) throws InterruptedException {
        Threads.checkInterrupt();
        boolean isLocked = acquire(isWrite, nanos, true);
        if (!isLocked) Threads.checkInterrupt();
        return isLocked;
    }

    private void releaseRead() {
        if (getReadHoldCount() == 0) throw new IllegalMonitorStateException();
        ownReads.set(getReadHoldCount() - 1);
        synchronized (monitor) {
            if (--reads == 0) Threads.wakeAll(monitor);
        }
    }

    private void releaseWrite() {
        synchronized (monitor) {
            requireWriter();
            if (--writes > 0) return;
            writer = null;
            Threads.wakeAll(monitor);
        }
    }

    private void requireWriter() {
        if (getWriteHoldCount() == 0) throw new IllegalMonitorStateException();
    }

    private final class WriterWaitSet extends WaitSet {
        WriterWaitSet(Object monitor) { super(monitor); }

        boolean block(long nanos, boolean interruptible) {
            synchronized (this.monitor) {
                requireWriter();
                int held = writes;
                writes = 1;
                releaseWrite();
                boolean isSignalled = super.block(nanos, interruptible);
                acquire(true, Threads.FOREVER, false);
                writes = held;
                return isSignalled;
            }
        }

        public void signal() {
            synchronized (this.monitor) {
                requireWriter();
                super.signal();
            }
        }

        public void signalAll() {
            synchronized (this.monitor) {
                requireWriter();
                super.signalAll();
            }
        }
    }

    public static class ReadLock implements Lock, Serializable {
        private final ReentrantReadWriteLock owner;

        protected ReadLock(ReentrantReadWriteLock owner) { this.owner = owner; }

        public void lock() { owner.acquire(false, Threads.FOREVER, false); }
        public boolean tryLock() { return owner.acquire(false, 0, false); }
        public void unlock() { owner.releaseRead(); }
        public Condition newCondition() { throw new UnsupportedOperationException(); }

        public void lockInterruptibly() throws InterruptedException {
            owner.acquireInterruptibly(false, Threads.FOREVER);
        }

        public boolean tryLock(long time, TimeUnit unit) throws InterruptedException {
            return owner.acquireInterruptibly(false, Math.max(unit.toNanos(time), 0));
        }
    }

    public static class WriteLock implements Lock, Serializable {
        private final ReentrantReadWriteLock owner;

        protected WriteLock(ReentrantReadWriteLock owner) { this.owner = owner; }

        public void lock() { owner.acquire(true, Threads.FOREVER, false); }
        public boolean tryLock() { return owner.acquire(true, 0, false); }
        public void unlock() { owner.releaseWrite(); }
        public Condition newCondition() { return owner.new WriterWaitSet(owner.monitor); }
        public int getHoldCount() { return owner.getWriteHoldCount(); }
        public boolean isHeldByCurrentThread() { return getHoldCount() > 0; }

        public void lockInterruptibly() throws InterruptedException {
            owner.acquireInterruptibly(true, Threads.FOREVER);
        }

        public boolean tryLock(long time, TimeUnit unit) throws InterruptedException {
            return owner.acquireInterruptibly(true, Math.max(unit.toNanos(time), 0));
        }
    }
}
