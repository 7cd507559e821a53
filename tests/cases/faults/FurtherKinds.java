// Resources that are not closed by `close()`, and declared ownership.
import java.io.*;
import java.nio.file.*;
import java.util.concurrent.locks.StampedLock;
import java.util.zip.Deflater;

class FurtherKinds {
    @interface Owning { }

    @interface NotOwning { }

    interface Sink {
        void take(@Owning InputStream in);

        void peek(@NotOwning InputStream in);

        @NotOwning InputStream openShared() throws IOException;
    }

    private static final ThreadLocal<String> USER = new ThreadLocal<>();
    private final StampedLock lock = new StampedLock();

    void stamped(Runnable task) { //~ flagged leak
        long stamp = lock.writeLock();
        task.run();
        lock.unlockWrite(stamp);
    }

    void stampedSafely(Runnable task) { //~ clean
        long stamp = lock.writeLock();
        try { task.run(); } finally { lock.unlockWrite(stamp); }
    }

    int mayDivideByZero(int n) { //~ doubted
        long stamp = lock.writeLock();
        int share = 100 / n;
        lock.unlockWrite(stamp);
        return share;
    }

    static void deflate() { new Deflater().finish(); } //~ flagged leak

    static void deflateSafely() { //~ clean
        Deflater deflater = new Deflater();
        try { deflater.finish(); } finally { deflater.end(); }
    }

    static void scratch(byte[] data) throws IOException { //~ flagged leak
        Path file = Files.createTempFile("a", "b");
        Files.write(file, data);
        Files.delete(file);
    }

    static void runAs(String user, Runnable task) { //~ flagged invariant
        USER.set(user);
        task.run();
        USER.remove();
    }

    static int owned(@Owning InputStream in) throws IOException { return in.read(); } //~ flagged leak

    static int ownedSafely(@Owning InputStream in) throws IOException { //~ clean
        try (in) { return in.read(); }
    }

    static void handedOver(Sink sink, File file) throws IOException { //~ clean
        if (sink != null) sink.take(new FileInputStream(file));
    }

    static void onlyLent(Sink sink, File file) throws IOException { //~ flagged leak
        sink.peek(new FileInputStream(file));
    }

    static int borrowed(Sink sink) throws IOException { return sink.openShared().read(); } //~ clean
}
