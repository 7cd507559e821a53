package java.util.concurrent.locks;

import java.util.concurrent.TimeUnit;
import surety.Threads;

/** A condition of a lock that is a monitor. */
class WaitSet implements Condition {
    final Object monitor;

    WaitSet(Object monitor) { this.monitor = monitor; }

    /** Returns whether it was signalled. */
    boolean block(long nanos, boolean interruptible) {
        return Threads.await(monitor, this, nanos, interruptible);
    }

    private boolean awaitWithin(long nanos) throws InterruptedException {
        Threads.checkInterrupt();
        boolean isSignalled = block(nanos, true);
        if (!isSignalled) Threads.checkInterrupt();
        return isSignalled;
    }

    public void await() throws InterruptedException { awaitWithin(Threads.FOREVER); }
    public void awaitUninterruptibly() { block(Threads.FOREVER, false); }

    public boolean await(long time, TimeUnit unit) throws InterruptedException {
        return awaitWithin(Math.max(unit.toNanos(time), 0));
    }

    public long awaitNanos(long nanos) throws InterruptedException {
        return awaitWithin(Math.max(nanos, 0)) ? nanos : 0;
    }

    public void signal() {
        Threads.requireEntries(monitor);
        Threads.wakeFirst(this);
    }

    public void signalAll() {
        Threads.requireEntries(monitor);
        Threads.wakeAll(this);
    }
}
