import java.util.concurrent.atomic.AtomicInteger;

/** A ticket lock around a plain counter. That it admits one thread at a time is a written fact. */
//@ robust;
//@ exclusive served;
public class TicketCounter {
    private final AtomicInteger next = new AtomicInteger();
    private final AtomicInteger serving = new AtomicInteger();
    private int count;

    public int next() {
        int ticket = next.getAndIncrement();
        while (serving.getAcquire() != ticket) Thread.onSpinWait();
        served: {
            int result = ++count;
            serving.setRelease(ticket + 1);
            return result;
        }
    }
}
