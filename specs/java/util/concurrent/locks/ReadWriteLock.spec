package java.util.concurrent.locks;

public interface ReadWriteLock {
    //@ instance ghost final Lock theReadLock;
    //@ instance ghost final Lock theWriteLock;

    /*@ ensures \result == theReadLock && \result != null && \result != theWriteLock;
      @ accessible \nothing; guarantees nothrow; strictly_pure
      @ calls \nothing;
      @*/
    Lock readLock();

    /*@ ensures \result == theWriteLock && \result != null && \result != theReadLock;
      @ accessible \nothing; guarantees nothrow; strictly_pure
      @ calls \nothing;
      @*/
    Lock writeLock();
}
