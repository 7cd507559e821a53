// The prover follows permits, stamps, services and temporary files. Each `doubted` method loses one
// in a way that no path shows.
import java.io.*;
import java.nio.channels.*;
import java.nio.file.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.StampedLock;
import java.util.zip.*;

class ProvedKinds {
    static final ExecutorService SHARED = Executors.newCachedThreadPool();

    static class Lazy extends Semaphore {
        Lazy() { super(1); }

        @Override public void release() { }
    }

    final Semaphore seats = new Semaphore(2);
    final StampedLock lock = new StampedLock();
    Deflater kept;

    void signal() { seats.release(); } //~ clean

    void take() { seats.acquireUninterruptibly(); } //~ doubted

    void takeTwoGiveOne(boolean b) { //~ doubted
        seats.acquireUninterruptibly();
        if (b) seats.acquireUninterruptibly(); else if (!seats.tryAcquire()) b = true;
        seats.release();
    }

    void takeTwoGiveTwo(boolean b) { //~ clean
        seats.acquireUninterruptibly();
        if (b) seats.acquireUninterruptibly(); else if (!seats.tryAcquire()) b = true;
        seats.release();
        seats.release();
    }

    void several(int n, Runnable job) throws InterruptedException { //~ clean
        seats.acquire(n);
        try { job.run(); } finally { seats.release(n); }
    }

    void tooFew(int n, Runnable job) throws InterruptedException { //~ doubted
        seats.acquire(n);
        try { job.run(); } finally { seats.release(); }
    }

    static void another(Semaphore one, Semaphore other) { //~ doubted
        if (one.tryAcquire()) other.release();
    }

    static void overridden(Lazy lazy) { //~ doubted
        if (lazy.tryAcquire()) lazy.release();
    }

    void eachRound(int n, Runnable job) { //~ clean
        for (int i = 0; i < n; i++) {
            if (!seats.tryAcquire()) continue;
            try { job.run(); } finally { seats.release(); }
        }
    }

    void lateRound(int n) { //~ doubted
        for (int i = 0; i < n; i++) {
            seats.acquireUninterruptibly();
            if (i != 7) seats.release();
        }
    }

    int throughHelpers(int n) { //~ clean
        take();
        try { return 100 / n; } finally { signal(); }
    }

    int throughHelpersUnguarded(int n) { //~ doubted
        take();
        int share = 100 / n;
        signal();
        return share;
    }

    void upgrade(Runnable job) { //~ clean
        long stamp = lock.readLock();
        try {
            long better = lock.tryConvertToWriteLock(stamp);
            if (better != 0) stamp = better;
            job.run();
        } finally {
            lock.unlock(stamp);
        }
    }

    void upgradeForgotten() { //~ doubted
        long stamp = lock.readLock();
        lock.tryConvertToWriteLock(stamp);
        lock.unlock(stamp);
    }

    void wrongMode() { lock.unlockRead(lock.writeLock()); } //~ doubted

    static void useShared(Runnable job) { SHARED.execute(job); } //~ clean

    static ExecutorService pool() { return Executors.newFixedThreadPool(2); } //~ clean

    static void poolEnded(Runnable job) { //~ clean
        ExecutorService workers = pool();
        try { workers.execute(job); } finally { workers.shutdownNow(); }
    }

    static int poolLost(int n) { //~ doubted
        ExecutorService workers = pool();
        int share = 100 / n;
        workers.shutdown();
        return share;
    }

    static void stealing() { Executors.newWorkStealingPool(); } //~ flagged leak

    void keep() { kept = new Deflater(); } //~ clean

    static int inflaterLost(int[] sizes) { //~ doubted
        Inflater inflater = new Inflater();
        int size = sizes[0];
        inflater.end();
        return size;
    }

    static void locked(FileChannel channel, Runnable job) throws IOException { //~ clean
        FileLock held = channel.lock();
        try { job.run(); } finally { held.release(); }
    }

    static void lockedWithChannel(Path path, Runnable job) throws IOException { //~ clean
        try (FileChannel channel = FileChannel.open(path)) {
            channel.lock();
            job.run();
        }
    }

    static int lockLost(FileChannel channel, int n) throws IOException { //~ doubted
        FileLock held = channel.lock();
        int share = 100 / n;
        held.release();
        return share;
    }

    static void scratch(byte[] data) throws IOException { //~ clean
        File file = File.createTempFile("abc", "d");
        try { Files.write(file.toPath(), data); } finally { file.delete(); }
    }

    static void scratchByOtherName(byte[] data) throws IOException { //~ clean
        Path file = Files.createTempFile("abc", "d");
        try { Files.write(file, data); } finally { Files.deleteIfExists(file.toAbsolutePath()); }
    }

    static Path meantToStay(byte[] data) throws IOException { //~ clean
        Path file = Files.createTempFile("abc", "d");
        Files.write(file, data);
        return file;
    }

    static int scratchLost(int n) throws IOException { //~ doubted
        File file = File.createTempFile("abc", "d");
        int share = 100 / n;
        file.delete();
        return share;
    }
}
