package surety;

/**
 * What the machine does for threads. A wait lasts at most `nanos`, or with FOREVER has no limit.
 * If it is `interruptible`, it also ends once the thread is interrupted, and leaves the flag set.
 */
public final class Threads {
    public static final long FOREVER = -1;

    /** Returns whether it has entered the monitor. */
    public static native boolean enter(Object monitor, long nanos, boolean interruptible);
    public static native void leave(Object monitor);
    public static native int entries(Object monitor);
    public static native boolean isHeld(Object monitor);

    public static int requireEntries(Object monitor) {
        int entries = entries(monitor);
        if (entries == 0) throw new IllegalMonitorStateException("current thread is not owner");
        return entries;
    }

    /** Leaves `monitor` while it waits on `waitSet`. Returns whether it was woken. */
    public static boolean await(Object monitor, Object waitSet, long nanos, boolean interruptible) {
        int entries = requireEntries(monitor);
        release(monitor, waitSet);
        boolean isWoken = awaitNotice(nanos, interruptible);
        for (; entries > 0; entries--) enter(monitor, FOREVER, false);
        return isWoken;
    }

    public static boolean awaitInterruptibly(Object monitor, Object waitSet, long nanos)
            throws InterruptedException {
        boolean isWoken = await(monitor, waitSet, nanos, true);
        if (!isWoken) checkInterrupt();
        return isWoken;
    }

    public static void checkInterrupt() throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
    }

    /** The limit for a number of milliseconds, in which 0 means none. */
    public static long limit(long millis) {
        if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
        return millis == 0 ? FOREVER : Math.min(millis, Long.MAX_VALUE / 1_000_000) * 1_000_000;
    }

    private static native void release(Object monitor, Object waitSet);
    private static native boolean awaitNotice(long nanos, boolean interruptible);
    public static native void wakeAny(Object waitSet);
    public static native void wakeFirst(Object waitSet);
    public static native void wakeAll(Object waitSet);

    public static native void sleep(long nanos, boolean interruptible);
    public static native void park(long nanos, boolean interruptible);
    public static native void unpark(Thread thread);

    /** Null until `adopt` has given the running thread an object. */
    public static native Thread current();
    public static native void adopt(Thread thread);
    public static native void start(Thread thread, boolean isDaemon);
    static native void end();

    /** Returns whether `thread` is no longer alive, or never was. */
    public static native boolean join(Thread thread, long nanos, boolean interruptible);

    /** Is the program being explored? */
    static native boolean isObserved();

    /** Ends the run, saying that `feature` is not supported. */
    static native void stop(String feature);

    /** Notes that the caller reads what another machine may have otherwise. */
    static native void noteSetting();

    /** The seed of all random numbers. */
    public static native long seed();
}
