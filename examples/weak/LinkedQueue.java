import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;

/** The queue of Michael and Scott. The links are volatile, and they publish the opaque values. */
//@ robust;
public class LinkedQueue {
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
            Node last = tail.get();
            Node next = last.next.get();
            if (next != null) {
                tail.compareAndSet(last, next);
            } else if (last.next.compareAndSet(null, node)) {
                tail.compareAndSet(last, node);
                return;
            }
        }
    }

    public int dequeue() {
        while (true) {
            Node first = head.get();
            Node last = tail.get();
            Node next = first.next.get();
            if (next == null) return -1;
            int value = next.value.getOpaque();
            if (first == last) {
                tail.compareAndSet(last, next);
            } else if (head.compareAndSet(first, next)) {
                return value;
            }
        }
    }
}
