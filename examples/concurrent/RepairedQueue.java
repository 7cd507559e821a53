/**
 * BoundedQueue, repaired. A full or an empty queue still answers with no lock. But `count` now
 * changes only together with the ring, so it never shows a call that has not taken effect.
 */
//@ linearizable new RepairedQueue(1), new RepairedQueue(2);
public class RepairedQueue {
    private final Object[] slots;
    private int first;
    private volatile int count;

    public RepairedQueue(int bound) { slots = new Object[bound]; }

    public boolean enqueue(Object item) {
        if (count == slots.length) return false;
        synchronized (slots) {
            if (count == slots.length) return false;
            slots[(first + count) % slots.length] = item;
            count++;
            return true;
        }
    }

    public Object dequeue() {
        if (count == 0) return null;
        synchronized (slots) {
            if (count == 0) return null;
            Object item = slots[first];
            slots[first] = null;
            first = (first + 1) % slots.length;
            count--;
            return item;
        }
    }
}
