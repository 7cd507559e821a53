package java.lang;

import surety.Threads;

public class Thread implements Runnable {
    public static final int MIN_PRIORITY = 1;
    public static final int NORM_PRIORITY = 5;
    public static final int MAX_PRIORITY = 10;

    public interface UncaughtExceptionHandler {
        void uncaughtException(Thread thread, Throwable uncaught);
    }

    /** The contracts of the library speak of it. */
    //@ static ghost Thread MAIN;

    private static int unnamedCount;
    private static int callerCount;
    private static long lastId;

    private final Runnable task;
    private String name;
    private int unnamedNumber;
    private boolean isCaller; // of a class that is explored
    private long id;
    private boolean isDaemon;
    private boolean isStarted;
    private UncaughtExceptionHandler handler;

    /** The machine reads it. */
    private volatile boolean interrupted;

    ThreadLocal.Binding locals;

    /** The JDK's striped counters reach it by this name. */
    int threadLocalRandomProbe;

    public Thread() { this((Runnable) null); }
    public Thread(String name) { this((Runnable) null, name); }

    public Thread(Runnable task) {
        this.task = task;
        unnamedNumber = unnamedCount++;
        Thread parent = Threads.current();
        isDaemon = parent != null && parent.isDaemon;
    }

    public Thread(Runnable task, String name) {
        this.task = task;
        setName(name);
        Thread parent = Threads.current();
        isDaemon = parent != null && parent.isDaemon;
    }

    public static /*@ pure @*/ Thread currentThread() {
        if (Threads.current() == null) {
            Thread first = new Thread("main");
            first.isStarted = true;
            first.isCaller = Threads.isObserved();
            Threads.adopt(first);
        }
        return Threads.current();
    }

    public void run() {
        if (task != null) task.run();
    }

    public void start() {
        if (isStarted) throw new IllegalThreadStateException();
        isStarted = true;
        Threads.start(this, isDaemon);
    }

    public final void join() throws InterruptedException { join(0); }

    public final void join(long millis) throws InterruptedException {
        if (!Threads.join(this, Threads.limit(millis), true)) Threads.checkInterrupt();
    }

    public final boolean isAlive() { return !Threads.join(this, 0, false); }

    public final /*@ pure @*/ String getName() {
        if (isCaller) nameCaller();
        return name != null ? name : "Thread-" + unnamedNumber;
    }

    /** On first need, like the id. The first caller to be asked stays `main`. */
    private void nameCaller() {
        synchronized (Thread.class) {
            if (isCaller && ++callerCount > 1) name = "caller-" + callerCount;
            isCaller = false;
        }
    }

    public final void setName(String name) {
        if (name == null) throw new NullPointerException("name cannot be null");
        this.name = name;
        isCaller = false;
    }

    /** Given on first need, so that threads stay alike until a program tells them apart. */
    public long getId() {
        synchronized (Thread.class) {
            if (id == 0) id = ++lastId;
            return id;
        }
    }

    public final boolean isDaemon() { return isDaemon; }

    public final void setDaemon(boolean isDaemon) {
        if (isStarted && isAlive()) throw new IllegalThreadStateException();
        this.isDaemon = isDaemon;
    }

    public final int getPriority() { return NORM_PRIORITY; }
    public final void setPriority(int priority) { }
    public UncaughtExceptionHandler getUncaughtExceptionHandler() { return handler; }
    public void setUncaughtExceptionHandler(UncaughtExceptionHandler next) { handler = next; }
    public String toString() { return "Thread[" + getName() + ",5,main]"; }

    public static void onSpinWait() { }
    public static void yield() { }
    public void interrupt() { interrupted = true; }
    public /*@ pure @*/ boolean isInterrupted() { return interrupted; }

    public static boolean interrupted() {
        Thread current = Threads.current();
        if (current == null || !current.interrupted) return false;
        current.interrupted = false;
        return true;
    }

    public static void sleep(long millis) throws InterruptedException {
        Threads.sleep(Math.max(Threads.limit(millis), 0), true);
        if (interrupted()) throw new InterruptedException("sleep interrupted");
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        sleep(nanos > 0 && millis >= 0 ? millis + 1 : millis);
    }

    public static /*@ pure @*/ boolean holdsLock(Object object) {
        if (object == null) throw new NullPointerException();
        return Threads.entries(object) > 0;
    }
}
