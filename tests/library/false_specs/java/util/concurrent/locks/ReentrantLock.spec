package java.util.concurrent.locks;

public class ReentrantLock {
    //@ assignable theHolds; guarantees strong;
    public void lockInterruptibly() throws InterruptedException;
}
