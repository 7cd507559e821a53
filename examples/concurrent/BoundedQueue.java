import java.util.concurrent.atomic.AtomicInteger;

/**
 * A queue that reserves a place in `count` before it touches the ring, and gives the place back if
 * the ring refuses. That is linearizable for three calls. With four, a place that is about to be
 * given back misleads another call:
 *
 *   surety linearize BoundedQueue.java --threads 4 --calls 1
 */
//@ linearizable new BoundedQueue(1), new BoundedQueue(2);
public class BoundedQueue {
    private final int bound;
    private final Ring ring;
    private final AtomicInteger count = new AtomicInteger();

    public BoundedQueue(int bound) {
        this.bound = bound;
        ring = new Ring(bound);
    }

    public boolean enqueue(Object item) {
        int seen = count.get();
        while (seen < bound) {
            if (count.getAndIncrement() < bound && ring.offer(item)) return true;
            seen = count.decrementAndGet();
        }
        return false;
    }

    public Object dequeue() {
        int seen = count.get();
        while (seen > 0) {
            if (count.getAndDecrement() > 0) {
                Object item = ring.poll();
                if (item != null) return item;
            }
            seen = count.incrementAndGet();
        }
        return null;
    }

    private static final class Ring {
        private final Object[] slots;
        private int first;
        private int size;

        Ring(int capacity) { slots = new Object[capacity]; }

        synchronized boolean offer(Object item) {
            if (size == slots.length) return false;
            slots[(first + size++) % slots.length] = item;
            return true;
        }

        synchronized Object poll() {
            if (size == 0) return null;
            Object item = slots[first];
            slots[first] = null;
            first = (first + 1) % slots.length;
            size--;
            return item;
        }
    }
}
