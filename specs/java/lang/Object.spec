package java.lang;

public class Object {
    public Object() { }

    //@ ensures \result != null; accessible \nothing; guarantees nothrow; pure
    public final native Class<?> getClass();

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    //@ calls \held(this).{equals, hashCode}; retains \nothing;
    public boolean equals(Object other) { return this == other; }

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    //@ calls \held(this).hashCode;
    public int hashCode() { return System.identityHashCode(this); }

    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    //@ calls this.hashCode, \held(this).toString;
    public String toString() {
        return getClass().getName() + "@" + Integer.toHexString(hashCode());
    }

    /*@ ensures \result != null && \fresh(\result) && \typeof(\result) == \typeof(this);
      @ signals (CloneNotSupportedException) !(this instanceof Cloneable);
      @ assignable \nothing; guarantees strong;
      @*/
    protected Object clone() throws CloneNotSupportedException {
        if (!(this instanceof Cloneable)) {
            throw new CloneNotSupportedException(getClass().getName());
        }
        return VirtualMachine.copy(this);
    }

    protected void finalize() throws Throwable { }

    //@ signals_only IllegalMonitorStateException; assignable \nothing; guarantees strong;
    public final void notify() {
        if (!Thread.holdsLock(this)) {
            throw new IllegalMonitorStateException("current thread is not owner");
        }
    }

    public final void notifyAll() { notify(); }

    // Other threads run meanwhile, so these are unknown code.
    public final native void wait() throws InterruptedException;
    public final native void wait(long milliseconds) throws InterruptedException;
    public final native void wait(long milliseconds, int nanoseconds) throws InterruptedException;
}
