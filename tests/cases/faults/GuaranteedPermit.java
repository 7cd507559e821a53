// `noleak` covers the kinds of resource that only the search for paths follows.
import java.util.concurrent.Semaphore;

class GuaranteedPermit {
    //@ guarantees noleak;
    static void admit(Semaphore seats, Runnable job) throws InterruptedException { //~ failed leak
        seats.acquire();
        job.run();
        seats.release();
    }

    //@ guarantees noleak;
    static void admitSafely(Semaphore seats, Runnable job) throws InterruptedException { //~ proved
        seats.acquire();
        try { job.run(); } finally { seats.release(); }
    }
}
