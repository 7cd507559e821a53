import java.util.concurrent.atomic.AtomicReference;

/** Too weak: `pop` does not acquire the node, so its read of the value races with `push`. */
//@ robust;
public class WeakStack {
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
            Node old = top.getOpaque();
            if (old == null) return -1;
            if (top.weakCompareAndSetRelease(old, old.next.getOpaque())) return old.value;
        }
    }
}
