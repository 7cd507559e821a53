package java.util.concurrent;

import java.util.Random;
import surety.Handles;
import surety.Threads;

/** Each thread draws the same sequence. It also serves the JDK's striped counters and skip lists. */
public class ThreadLocalRandom extends Random {
    private static final ThreadLocal<ThreadLocalRandom> CURRENT = new ThreadLocal<>();

    private long state;
    private int probe;

    private ThreadLocalRandom() { super(0); }

    public static ThreadLocalRandom current() {
        if (CURRENT.get() == null) CURRENT.set(Handles.allocate(ThreadLocalRandom.class));
        return CURRENT.get();
    }

    public void setSeed(long seed) { }

    public long nextLong() {
        state = (state + Threads.seed() + 1) * 6364136223846793005L;
        return state ^ state >>> 32;
    }

    protected int next(int bits) { return (int) (nextLong() >>> 64 - bits); }
    public int nextInt() { return next(32); }
    public int nextInt(int bound) { return (int) nextLong(bound); }
    public int nextInt(int least, int bound) { return (int) nextLong(least, bound); }
    public long nextLong(long least, long bound) { return least + nextLong(bound - least); }
    public boolean nextBoolean() { return next(1) != 0; }
    public double nextDouble() { return (nextLong() >>> 11) * 0x1p-53; }

    public long nextLong(long bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        return (nextLong() >>> 1) % bound;
    }

    static int getProbe() { return current().probe; }
    static void localInit() { current().probe = 1; }
    static int advanceProbe(int probe) { return current().probe = probe + 1; }
    static int nextSecondarySeed() { return current().nextInt(); }
}
