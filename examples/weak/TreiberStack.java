import java.util.concurrent.atomic.AtomicReference;

/** Treiber's stack, with no full fence. Each change of `top` releases, and `pop` acquires. */
//@ robust;
public class TreiberStack {
    private static final class Node {
        int value;
        final AtomicReference<Node> next = new AtomicReference<>();
    }

    private final AtomicReference<Node> top = new AtomicReference<>();

    public void push(int value) {
        Node node = new Node();
        node.value = value;
        while (true) {
            Node old = top.getOpaque();
            node.next.setOpaque(old);
            if (top.weakCompareAndSetRelease(old, node)) return;
        }
    }

    public int pop() {
        while (true) {
            Node old = top.getAcquire();
            if (old == null) return -1;
            if (top.weakCompareAndSetRelease(old, old.next.getOpaque())) return old.value;
        }
    }
}
