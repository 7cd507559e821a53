// A call that throws InterruptedException has cleared the flag, which is state.
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;

class Interrupts {
    //@ requires lock != null;
    //@ ensures \result;
    static boolean afterTimedLock(Lock lock) { //~ failed postcondition
        Thread.currentThread().interrupt();
        try {
            if (lock.tryLock(1, TimeUnit.SECONDS)) lock.unlock();
        } catch (InterruptedException e) { }
        return Thread.currentThread().isInterrupted();
    }

    //@ requires lock != null;
    //@ ensures \result;
    static boolean afterRestoring(Lock lock) { //~ proved
        Thread.currentThread().interrupt();
        try {
            lock.lockInterruptibly();
            lock.unlock();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return Thread.currentThread().isInterrupted();
    }

    //@ ensures \result; signals (RuntimeException) true; signals (Error) true;
    static boolean afterTake(BlockingQueue<String> queue) { //~ failed postcondition
        Thread.currentThread().interrupt();
        try {
            queue.take();
        } catch (InterruptedException e) { }
        return Thread.currentThread().isInterrupted();
    }

    //@ requires lock != null;
    //@ guarantees strong;
    static void enter(Lock lock) throws InterruptedException { //~ failed strong
        lock.lockInterruptibly();
        lock.unlock();
    }

    //@ requires lock != null;
    //@ guarantees noleak;
    static void enterCleanly(Lock lock) throws InterruptedException { //~ proved
        lock.lockInterruptibly();
        lock.unlock();
    }

    static final class Worker extends Thread { }

    //@ ensures !\result;
    static boolean isWorker() { return Thread.currentThread() instanceof Worker; } //~ failed postcondition
}
