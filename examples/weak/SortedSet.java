import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;

/** A sorted list with marked links, after Harris. Shared links are volatile, and all else is opaque. */
//@ robust;
public class SortedSet {
    /** A successor, and whether the node that holds this link is removed. */
    private record Link(Node to, boolean isMarked) { }

    private static final class Node {
        final AtomicInteger key = new AtomicInteger();
        final AtomicReference<Link> next = new AtomicReference<>();

        Node(int key, Node successor) {
            this.key.setOpaque(key);
            next.setOpaque(new Link(successor, false));
        }
    }

    private final Node head = new Node(0, null);

    public boolean add(int key) { return change(key, true); }

    public boolean remove(int key) { return change(key, false); }

    private boolean change(int key, boolean adds) {
        retry:
        while (true) {
            Node before = head;
            Link link = before.next.get();
            while (link.to != null) {
                Link after = link.to.next.get();
                if (after.isMarked) {
                    before.next.compareAndSet(link, new Link(after.to, false));
                    continue retry;
                }
                int found = link.to.key.getOpaque();
                if (found > key) break;
                if (found == key) {
                    if (adds) return false;
                    if (link.to.next.compareAndSet(after, new Link(after.to, true))) return true;
                    continue retry;
                }
                before = link.to;
                link = after;
            }
            if (!adds) return false;
            if (before.next.compareAndSet(link, new Link(new Node(key, link.to), false))) return true;
        }
    }
}
