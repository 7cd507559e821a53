package java.util.concurrent.locks;

import java.io.Serializable;

public class ReentrantReadWriteLock implements ReadWriteLock, Serializable {
    private final ReadLock reading = new ReadLock(this);
    private final WriteLock writing = new WriteLock(this);

    /*@ ensures \fresh(theReadLock) && theReadLock.theHolds == 0;
      @ ensures \fresh(theWriteLock) && theWriteLock.theHolds == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public ReentrantReadWriteLock() { }

    /*@ ensures \fresh(theReadLock) && theReadLock.theHolds == 0;
      @ ensures \fresh(theWriteLock) && theWriteLock.theHolds == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public ReentrantReadWriteLock(boolean isFair) { }

    /*@ ensures \result == theReadLock && \result != null && \result != theWriteLock;
      @ accessible \nothing; guarantees nothrow; strictly_pure
      @ calls \nothing;
      @*/
    public ReadLock readLock() { return reading; }

    /*@ ensures \result == theWriteLock && \result != null && \result != theReadLock;
      @ accessible \nothing; guarantees nothrow; strictly_pure
      @ calls \nothing;
      @*/
    public WriteLock writeLock() { return writing; }

    //@ ensures \result == theReadLock.theHolds && \result >= 0; guarantees nothrow; strictly_pure
    //@ calls \nothing;
    public int getReadHoldCount() { return reading.holds.getHoldCount(); }

    //@ ensures \result == theWriteLock.theHolds && \result >= 0; guarantees nothrow; strictly_pure
    //@ calls \nothing;
    public int getWriteHoldCount() { return writing.holds.getHoldCount(); }

    public static class ReadLock implements Lock, Serializable {
        final ReentrantLock holds = new ReentrantLock();

        protected ReadLock(ReentrantReadWriteLock owner) { }

        public void lock() { holds.lock(); }
        public void unlock() { holds.unlock(); }
    }

    public static class WriteLock implements Lock, Serializable {
        final ReentrantLock holds = new ReentrantLock();

        protected WriteLock(ReentrantReadWriteLock owner) { }

        public void lock() { holds.lock(); }
        public void unlock() { holds.unlock(); }
    }
}
