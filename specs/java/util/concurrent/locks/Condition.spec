package java.util.concurrent.locks;

import java.util.concurrent.TimeUnit;

public interface Condition {
    //@ instance ghost final Lock theLock;

    /*@ signals (IllegalMonitorStateException) theLock.theHolds <= 0;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    void signal();

    /*@ signals (IllegalMonitorStateException) theLock.theHolds <= 0;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    void signalAll();

    // Other threads run meanwhile, so these are unknown code.
    void await() throws InterruptedException;
    boolean await(long time, TimeUnit unit) throws InterruptedException;
    void awaitUninterruptibly();
}
