package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

public class ReentrantLock implements Lock, Serializable {
    private int holds;

    //@ ensures theHolds == 0; assignable \nothing; guarantees nothrow;
    public ReentrantLock() { }

    //@ ensures theHolds == 0; assignable \nothing; guarantees nothrow;
    public ReentrantLock(boolean isFair) { }

    /*@ ensures \old(theHolds) >= 0 && theHolds == \old(theHolds) + 1;
      @ assignable theHolds; guarantees nothrow;
      @ calls \nothing;
      @*/
    public void lock() { holds++; }

    /*@ ensures \old(theHolds) >= 0 && theHolds == \old(theHolds) + (\result ? 1 : 0);
      @ assignable theHolds; guarantees nothrow;
      @ calls \nothing;
      @*/
    public boolean tryLock() { return ++holds > 0; }

    /*@ ensures \old(theHolds) > 0 && theHolds == \old(theHolds) - 1;
      @ signals (IllegalMonitorStateException) theHolds <= 0;
      @ assignable theHolds; guarantees strong;
      @ calls \nothing;
      @*/
    public void unlock() {
        if (holds == 0) throw new IllegalMonitorStateException();
        holds--;
    }

    /*@ ensures \result == theHolds && \result >= 0;
      @ accessible theHolds; guarantees nothrow; strictly_pure
      @ calls \nothing;
      @*/
    public int getHoldCount() { return holds; }

    //@ ensures \result == (theHolds > 0); accessible theHolds; guarantees nothrow; strictly_pure
    //@ calls \nothing;
    public boolean isHeldByCurrentThread() { return holds > 0; }

    //@ ensures theHolds > 0 ==> \result; guarantees nothrow; strictly_pure
    //@ calls \nothing;
    public boolean isLocked() { return holds > 0; }

    //@ calls \nothing;
    public void lockInterruptibly() throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
        lock();
    }

    //@ calls \nothing;
    public boolean tryLock(long time, TimeUnit unit) throws InterruptedException {
        Objects.requireNonNull(unit);
        if (Thread.interrupted()) throw new InterruptedException();
        return tryLock();
    }

    //@ calls \nothing;
    public Condition newCondition();
}
