package java.lang;

/** The one thread that there is. */
public class Thread implements Runnable {
    private static final Thread MAIN = first();

    private boolean interrupted;

    private Thread(boolean interrupted) { this.interrupted = interrupted; }

    // With `new` in the initialiser, proofs would know the current thread's class.
    private static Thread first() { return new Thread(false); }

    //@ ensures \result == MAIN && \result != null; guarantees nothrow; pure
    public static Thread currentThread() { return MAIN; }

    public native void run();

    //@ ensures \result != null; guarantees nothrow; pure
    public final String getName() { return "main"; }

    public static void onSpinWait() { }
    public void interrupt() { interrupted = true; }
    public /*@ pure @*/ boolean isInterrupted() { return interrupted; }

    public static boolean interrupted() {
        Thread current = currentThread();
        boolean was = current.interrupted;
        current.interrupted = false;
        return was;
    }

    /*@ ensures milliseconds >= 0 && !MAIN.interrupted && !\old(MAIN.interrupted);
      @ signals (IllegalArgumentException) milliseconds < 0 && MAIN.interrupted ==
      @     \old(MAIN.interrupted);
      @ signals (InterruptedException) !MAIN.interrupted;
      @ assignable MAIN.interrupted; guarantees basic;
      @*/
    public static void sleep(long milliseconds) throws InterruptedException {
        if (milliseconds < 0) throw new IllegalArgumentException("timeout value is negative");
        if (interrupted()) throw new InterruptedException("sleep interrupted");
        pause(milliseconds);
    }

    //@ ensures object != null; signals (NullPointerException) object == null;
    //@ assignable \nothing; guarantees strong;
    //@ retains \nothing;
    public static boolean holdsLock(Object object) {
        if (object == null) throw new NullPointerException();
        return isEntered(object);
    }

    private static native void pause(long milliseconds);
    private static native boolean isEntered(Object monitor);
}
