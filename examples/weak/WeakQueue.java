import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;

/** Too weak: `dequeue` finds a node by an opaque read, so it can miss the value and read 0. */
//@ robust;
public class WeakQueue {
    private static final class Node {
        final AtomicInteger value = new AtomicInteger();
        final AtomicReference<Node> next = new AtomicReference<>();
    }

    private final AtomicReference<Node> head = new AtomicReference<>(new Node());
    private final AtomicReference<Node> tail = new AtomicReference<>(head.getPlain());

    public void enqueue(int value) {
        Node node = new Node();
        node.value.setOpaque(value);
        while (true) {
            Node last = tail.getAcquire();
            Node next = last.next.get();
            if (next != null) {
                tail.weakCompareAndSetRelease(last, next);
            } else if (last.next.compareAndSet(null, node)) {
                tail.compareAndSet(last, node);
                return;
            }
        }
    }

    public int dequeue() {
        while (true) {
            Node first = head.getAcquire();
            Node last = tail.getAcquire();
            Node next = first.next.getOpaque();
            if (next == null) return -1;
            int value = next.value.getOpaque();
            if (first == last) {
                tail.weakCompareAndSetRelease(last, next);
            } else if (head.compareAndSet(first, next)) {
                return value;
            }
        }
    }
}
