package java.util.concurrent.locks;

import java.io.Serializable;

public class ReentrantReadWriteLock implements ReadWriteLock, Serializable {
    /*@ ensures \fresh(theReadLock) && theReadLock.theHolds == 0;
      @ ensures \fresh(theWriteLock) && theWriteLock.theHolds == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public ReentrantReadWriteLock();

    /*@ ensures \fresh(theReadLock) && theReadLock.theHolds == 0;
      @ ensures \fresh(theWriteLock) && theWriteLock.theHolds == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public ReentrantReadWriteLock(boolean isFair);

    /*@ ensures \result == theReadLock && \result != null && \result != theWriteLock;
      @ accessible \nothing; guarantees nothrow; strictly_pure
      @*/
    public ReadLock readLock();

    /*@ ensures \result == theWriteLock && \result != null && \result != theReadLock;
      @ accessible \nothing; guarantees nothrow; strictly_pure
      @*/
    public WriteLock writeLock();

    public static class ReadLock implements Lock, Serializable {
        protected ReadLock(ReentrantReadWriteLock owner);
    }

    public static class WriteLock implements Lock, Serializable {
        protected WriteLock(ReentrantReadWriteLock owner);
    }
}
