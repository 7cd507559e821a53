package java.util.concurrent;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Random;
import surety.Handles;
import surety.Threads;

/** A thread's id is its seed. It also serves the JDK's striped counters and skip lists. */
public class ThreadLocalRandom extends Random {
    private static final ThreadLocal<ThreadLocalRandom> CURRENT = new ThreadLocal<>();
    private static final VarHandle PROBE = probeHandle();

    private long state;

    private ThreadLocalRandom() { super(0); }

    public static ThreadLocalRandom current() {
        ThreadLocalRandom random = CURRENT.get();
        if (random == null) {
            random = Handles.allocate(ThreadLocalRandom.class);
            random.state = Thread.currentThread().getId();
            PROBE.set(Thread.currentThread(), (int) random.state);
            CURRENT.set(random);
        }
        return random;
    }

    private static VarHandle probeHandle() {
        try {
            return MethodHandles.lookup()
                .findVarHandle(Thread.class, "threadLocalRandomProbe", int.class);
        } catch (NoSuchFieldException | IllegalAccessException e) {
            throw new AssertionError(e);
        }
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

    static int getProbe() { return (int) PROBE.get(Thread.currentThread()); }
    static void localInit() { current(); }
    static int advanceProbe(int probe) { return (int) PROBE.getAndAdd(Thread.currentThread(), 1) + 1; }
    static int nextSecondarySeed() { return current().nextInt(); }
}
