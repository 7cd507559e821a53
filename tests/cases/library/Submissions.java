// A task that is handed to an executor may run at any later use of one.
import java.util.concurrent.ExecutorService;

final class Submissions {
    private int handed;
    private int done;

    //@ requires pool != null; ensures handed == \old(handed) + 1; signals (Throwable) true;
    void hand(ExecutorService pool) { //~ failed postcondition
        handed++;
        pool.submit(() -> done++);
        pool.execute(() -> handed = 0);
    }

    //@ requires pool != null; ensures \result; signals (Throwable) true;
    static boolean keepsArray(ExecutorService pool, long[] sums) { //~ proved
        sums[0] = 1;
        pool.shutdown();
        return sums[0] == 1;
    }
}
