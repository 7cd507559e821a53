// A hold that the method never gives back is a fault only if no other code can.
import java.io.IOException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.ReentrantLock;

class NeverGivenBack {
    static final class Gate {
        private final Semaphore permits = new Semaphore(100);

        void enter() { permits.acquireUninterruptibly(); } //~ doubted

        void leave() { permits.release(); }

        void open() { permits.release(100); }
    }

    interface Job { void run() throws IOException; }

    private final Gate forgotten = new Gate();
    private final Gate paired = new Gate();
    private final Gate shown = new Gate();
    private Gate given;
    private final ReentrantLock lock = new ReentrantLock();
    private final Semaphore once = new Semaphore(1);

    void give(Gate gate) { given = gate; }

    void forget(Job job) throws IOException { //~ flagged leak
        forgotten.enter();
        job.run();
    }

    void reopen() { forgotten.open(); }

    void begin(Job job) throws IOException { //~ doubted
        paired.enter();
        job.run();
    }

    void end() { paired.leave(); }

    void enterShown(Job job) throws IOException { //~ doubted
        shown.enter();
        job.run();
    }

    Gate shown() { return shown; }

    void enterGiven(Job job) throws IOException { //~ doubted
        given.enter();
        job.run();
    }

    void lockForGood() { lock.lock(); } //~ flagged leak

    boolean isFirst() { return once.tryAcquire(); } //~ doubted
}
