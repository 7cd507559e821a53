// Methods that take their contracts from the templates of a class or a package.
import java.io.*;
import java.math.BigDecimal;
import java.sql.*;
import java.text.SimpleDateFormat;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.logging.Logger;

final class Families {
    private static final Logger LOG = Logger.getLogger("families");
    private BigDecimal balance = BigDecimal.ZERO;
    private int count;

    //@ guarantees strong;
    void deposit(BigDecimal amount) { //~ proved
        balance = balance.add(amount);
        count++;
    }

    //@ guarantees strong;
    void countThenDivide(BigDecimal parts) { //~ failed strong
        count++;
        balance = balance.divide(parts);
    }

    //@ ensures \result == seconds * 1000; guarantees nothrow;
    static long millisOf(int seconds) { return Duration.ofSeconds(seconds).toMillis(); } //~ proved

    //@ guarantees nothrow;
    static long millisOf(long seconds) { return Duration.ofSeconds(seconds).toMillis(); } //~ failed

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    static String stamp() { return Instant.now().toString() + UUID.randomUUID(); } //~ proved

    //@ requires day != null; ensures \result != null; signals (RuntimeException) true;
    static Object ask(LocalDate day) { return day.query(temporal -> null); } //~ failed postcondition

    //@ signals_only RuntimeException; assignable \nothing;
    void adjust(LocalDate day) { //~ failed
        day.with(temporal -> {
            count++;
            return temporal;
        });
    }

    //@ guarantees nothrow;
    void log() { LOG.fine(() -> "counted"); } //~ proved

    //@ assignable \nothing;
    void logAndCount() { LOG.fine(() -> count++ > 0 ? "again" : "first"); } //~ failed

    //@ signals_only RuntimeException, Error; assignable \nothing;
    static String ownFormat(java.util.Date day) { //~ proved
        return new SimpleDateFormat("yy").format(day);
    }

    //@ signals_only RuntimeException, Error; assignable \nothing;
    static String sharedFormat(SimpleDateFormat format) { //~ failed
        return format.format(new java.util.Date(0));
    }

    //@ guarantees noleak;
    static void tables(Connection connection) throws SQLException { //~ proved
        try (ResultSet rows = connection.getMetaData().getTableTypes()) { rows.next(); }
    }

    //@ guarantees noleak;
    static void tablesLeftOpen(Connection connection) throws SQLException { //~ failed leak
        connection.getMetaData().getTableTypes().next();
    }

    //@ ensures \result; signals (Throwable) true;
    static boolean complete(CompletableFuture<String> first) { //~ failed postcondition
        int[] runs = {0};
        first.thenApply(text -> text).thenRun(() -> runs[0]++);
        runs[0] = 0;
        first.complete("done");
        return runs[0] == 0;
    }

    //@ requires queue != null; ensures \result; signals (Throwable) true;
    static boolean takeKeepsSize(BlockingQueue<String> queue) throws Exception { //~ failed postcondition
        int before = queue.size();
        queue.take();
        return queue.size() == before;
    }

    //@ guarantees strong;
    static List<String> shuffled(List<String> names) { //~ proved
        List<String> copy = new ArrayList<>(names);
        Collections.shuffle(copy);
        return copy;
    }

    //@ guarantees strong;
    static void shuffle(List<String> names) { Collections.shuffle(names); } //~ failed strong

    //@ requires decoder != null; guarantees noleak;
    static int first(File file, java.nio.charset.CharsetDecoder decoder) throws IOException { //~ proved
        try (Reader in = new InputStreamReader(new FileInputStream(file), decoder)) {
            return in.read();
        }
    }
}
