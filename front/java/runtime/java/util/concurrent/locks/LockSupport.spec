package java.util.concurrent.locks;

import surety.Threads;

public class LockSupport {
    private LockSupport() { }

    public static void park() { Threads.park(Threads.FOREVER, true); }
    public static void park(Object blocker) { park(); }
    public static void parkNanos(Object blocker, long nanos) { parkNanos(nanos); }
    public static void parkUntil(Object blocker, long deadline) { parkUntil(deadline); }
    public static void setCurrentBlocker(Object blocker) { }

    public static void parkNanos(long nanos) {
        if (nanos > 0) Threads.park(nanos, true);
    }

    public static void parkUntil(long deadline) {
        parkNanos((deadline - System.currentTimeMillis()) * 1_000_000);
    }

    public static void unpark(Thread thread) {
        if (thread != null) Threads.unpark(thread);
    }
}
