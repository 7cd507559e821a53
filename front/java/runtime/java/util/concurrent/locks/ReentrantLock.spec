package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.concurrent.TimeUnit;
import surety.Threads;

/** The monitor of an object that nothing else can reach. Any waiting thread may get it next. */
public class ReentrantLock implements Lock, Serializable {
    private final Object monitor = new Object();
    private final boolean isFair;

    public ReentrantLock() { this(false); }
    public ReentrantLock(boolean isFair) { this.isFair = isFair; }

    public void lock() { Threads.enter(monitor, Threads.FOREVER, false); }
    public void lockInterruptibly() throws InterruptedException { lockWithin(Threads.FOREVER); }
    public boolean tryLock() { return Threads.enter(monitor, 0, false); }

    public boolean tryLock(long time, TimeUnit unit) throws InterruptedException {
        return lockWithin(Math.max(unit.toNanos(time), 0));
    }

    private boolean lockWithin(long nanos) throws InterruptedException {
        Threads.checkInterrupt();
        boolean isLocked = Threads.enter(monitor, nanos, true);
        if (!isLocked) Threads.checkInterrupt();
        return isLocked;
    }

    public void unlock() {
        if (Threads.entries(monitor) == 0) throw new IllegalMonitorStateException();
        Threads.leave(monitor);
    }

    public Condition newCondition() { return new WaitSet(monitor); }
    public /*@ pure @*/ int getHoldCount() { return Threads.entries(monitor); }
    public /*@ pure @*/ boolean isHeldByCurrentThread() { return Threads.entries(monitor) > 0; }
    public /*@ pure @*/ boolean isLocked() { return Threads.isHeld(monitor); }
    public final /*@ pure @*/ boolean isFair() { return isFair; }
}
