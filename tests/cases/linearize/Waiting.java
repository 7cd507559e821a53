// Calls that block are right if they would also block on one thread.
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

class Waiting {
    //@ linearizable;
    static class NotifiesAll { //~ linearize --threads 3 --calls 1 => bounded; linearize --threads 4 --calls 1 => bounded
        private Integer slot;

        public synchronized void put(Integer item) throws InterruptedException {
            while (slot != null) wait();
            slot = item;
            notifyAll();
        }

        public synchronized Integer take() throws InterruptedException {
            while (slot == null) wait();
            Integer item = slot;
            slot = null;
            notifyAll();
            return item;
        }
    }

    // A `notify` can wake a second producer, and leave the consumer asleep.
    //@ linearizable;
    static class NotifiesOne { //~ linearize --threads 3 --calls 1 => bounded; linearize --threads 4 --calls 1 => failed deadlock
        private Integer slot;

        public synchronized void put(Integer item) throws InterruptedException {
            while (slot != null) wait();
            slot = item;
            notify();
        }

        public synchronized Integer take() throws InterruptedException {
            while (slot == null) wait();
            Integer item = slot;
            slot = null;
            notify();
            return item;
        }
    }

    // Another consumer can get in between the signal and the waking.
    //@ linearizable;
    static class AwaitsOnce { //~ linearize --threads 3 --calls 1 => failed linearizability
        private final ReentrantLock lock = new ReentrantLock();
        private final Condition filled = lock.newCondition();
        private int permits;

        public void release() {
            lock.lock();
            permits++;
            filled.signal();
            lock.unlock();
        }

        public int acquire() throws InterruptedException {
            lock.lock();
            if (permits == 0) filled.await();
            int left = --permits;
            lock.unlock();
            return left;
        }
    }

    //@ linearizable;
    static class SpinLock { //~ linearize --threads 3 --calls 1 => bounded
        private final AtomicBoolean isHeld = new AtomicBoolean();
        private int count;

        public int next() {
            while (isHeld.getAndSet(true)) Thread.onSpinWait();
            int value = ++count;
            isHeld.set(false);
            return value;
        }
    }

    //@ linearizable;
    static class SpinsOnEachOther { //~ linearize --threads 3 --calls 1 => failed deadlock
        private volatile boolean left, right;

        public void goLeft() {
            left = true;
            while (right) { }
            left = false;
        }

        public void goRight() {
            right = true;
            while (left) { }
            right = false;
        }
    }

    // The gate can open between the test and the entry into `waiter`.
    //@ linearizable;
    static class LostUnpark { //~ linearize --threads 3 --calls 1 => failed deadlock
        private final AtomicReference<Thread> waiter = new AtomicReference<>();
        private volatile boolean isOpen;

        public void pass() {
            while (!isOpen) {
                waiter.set(Thread.currentThread());
                LockSupport.park();
            }
        }

        public void open() {
            isOpen = true;
            LockSupport.unpark(waiter.get());
        }
    }

    // On one thread the lock is always free.
    //@ linearizable;
    static class GivesUp { //~ linearize --threads 3 --calls 1 => failed linearizability
        private final ReentrantLock lock = new ReentrantLock();

        public boolean visit() {
            if (!lock.tryLock()) return false;
            lock.unlock();
            return true;
        }
    }

    //@ linearizable;
    static class WritesUnderWriteLock { //~ linearize --threads 3 --calls 1 => bounded
        private final ReentrantReadWriteLock lock = new ReentrantReadWriteLock();
        private int low, high;

        public int raise() {
            lock.writeLock().lock();
            try { return ++low + ++high; } finally { lock.writeLock().unlock(); }
        }

        public int gap() {
            lock.readLock().lock();
            try { return high - low; } finally { lock.readLock().unlock(); }
        }
    }

    //@ linearizable;
    static class WritesUnderReadLock { //~ linearize --threads 3 --calls 1 => failed linearizability
        private final ReentrantReadWriteLock lock = new ReentrantReadWriteLock();
        private int count;

        public int raise() {
            lock.readLock().lock();
            try { return ++count; } finally { lock.readLock().unlock(); }
        }
    }
}
