import java.util.concurrent.atomic.AtomicInteger;

/** A test-and-set lock around a plain counter. Taking the lock acquires what its last holder released. */
//@ robust;
public class LockedCounter {
    private final AtomicInteger held = new AtomicInteger();
    private int count;

    public int next() {
        while (held.compareAndExchangeAcquire(0, 1) != 0) Thread.onSpinWait();
        int result = ++count;
        held.setRelease(0);
        return result;
    }
}
