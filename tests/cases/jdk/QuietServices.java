import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicInteger;

/** Calls that do not run the callback which has escaped, and twins that run some. */
class QuietServices {
    static int count;

    static Thread spawn() { return new Thread(() -> count++); }

    static Callable<InputStream> opener() { return () -> new FileInputStream("a"); }

    //@ requires pool != null; guarantees noleak; signals_only Throwable;
    static void loseInTask(ExecutorService pool) { pool.submit(opener()); } //~ unknown limit

    //@ ensures count == \old(count); guarantees nothrow;
    static String name() { return Thread.currentThread().getName(); } //~ proved

    //@ requires thread != null; ensures count == \old(count); signals_only Throwable;
    static void run(Thread thread) { thread.run(); } //~ failed postcondition

    //@ requires cell != null && cell.get() == 2; ensures \result == 6;
    static int triple(AtomicInteger cell) { return cell.updateAndGet(n -> 3 * n); } //~ proved

    //@ requires cell != null && cell.get() == 2; ensures \result == 6;
    static int earlier(AtomicInteger cell) { return cell.getAndUpdate(n -> 3 * n); } //~ failed postcondition

    //@ requires items != null; ensures count == \old(count); signals_only Throwable;
    static void look(CopyOnWriteArrayList<String> items) { items.forEach(item -> { }); } //~ proved

    //@ requires items != null; ensures count == \old(count); signals_only Throwable;
    static void tally(CopyOnWriteArrayList<String> items) { items.forEach(item -> count++); } //~ failed postcondition

    //@ requires all != null; ensures count == \old(count); signals_only Throwable;
    static void tally(Properties all) { all.forEach((key, value) -> count++); } //~ failed postcondition

    //@ guarantees noleak; signals_only Throwable;
    static void readResource() throws IOException { //~ proved
        try (InputStream in = QuietServices.class.getResourceAsStream("a")) { in.read(); }
    }

    //@ guarantees noleak; signals_only Throwable;
    static void loseResource() throws IOException { //~ failed leak
        QuietServices.class.getResourceAsStream("a").read();
    }
}
