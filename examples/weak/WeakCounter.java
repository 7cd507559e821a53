import java.util.concurrent.atomic.AtomicInteger;

/** Too weak: giving up the lock releases nothing, so the next holder races on the counter. */
//@ robust;
public class WeakCounter {
    private final AtomicInteger held = new AtomicInteger();
    private int count;

    public int next() {
        while (held.compareAndExchangeAcquire(0, 1) != 0) Thread.onSpinWait();
        int result = ++count;
        held.setOpaque(0);
        return result;
    }
}
