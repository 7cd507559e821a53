// What a client can do besides calling the operations. The bounded check sees none of it.
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;

//@ robust;
class RacesInStaticMethod { //~ robust --calls 1 --unbounded => unknown unsupported; robust --calls 1 --unbounded --only isOn => proved
    private static int limit;

    public static void setLimit(int value) { limit = value; }

    public boolean isOn() { return limit > 0; }
}

//@ robust;
class SetsInStaticMethod { //~ robust --calls 1 --unbounded => proved
    private static volatile int limit;

    public static void setLimit(int value) { limit = value; }

    public static SetsInStaticMethod create() { return new SetsInStaticMethod(); }

    public boolean isOn() { return limit > 0; }
}

// The argument may be the object itself.
//@ robust;
class RacesThroughArgument { //~ robust --calls 1 --unbounded => unknown unsupported
    private int count;

    public synchronized int count() { return count; }

    public synchronized void clear(Object other) {
        if (other instanceof RacesThroughArgument same) same.count = 0;
    }

    public int peek() { return count; }
}

class Settings {
    private static int level;

    public static void setLevel(int value) { level = value; }

    static int level() { return level; }
}

//@ robust;
class RacesInOtherClass { //~ robust --calls 1 --unbounded => unknown unsupported
    public int level() { return Settings.level(); }
}

//@ robust;
class HasPublicField { //~ robust --calls 1 --unbounded => unknown unsupported
    public int limit;

    public boolean isOn() { return limit > 0; }
}

//@ robust;
class HasPublicStaticField { //~ robust --calls 1 --unbounded => unknown unsupported
    public static int limit;

    public boolean isOn() { return limit > 0; }
}

//@ robust;
class HasPublicAtomic { //~ robust --calls 1 --unbounded => unknown unsupported
    public final AtomicInteger count = new AtomicInteger();

    public int next() { return count.incrementAndGet(); }
}

//@ robust;
class HasPublicConstants { //~ robust --calls 1 --unbounded => proved
    public static final int MOST = 9;
    public static final Integer LEAST = 1;
    public final String name = "counter";
    private final AtomicInteger count = new AtomicInteger();

    public int next() { return count.incrementAndGet(); }
}

//@ robust;
class ReturnsRacyView { //~ robust --calls 1 --unbounded => unknown unsupported
    private int count;

    public class View {
        private View() { }

        public int count() { return count; }
    }

    public synchronized void add() { count++; }

    public View view() { return new View(); }
}

//@ robust;
class ReturnsSafeView { //~ robust --calls 1 --unbounded => proved
    private volatile int count;

    public class View {
        private View() { }

        public int count() { return count; }
    }

    public void set(int value) { count = value; }

    public View view() { return new View(); }
}

//@ robust;
class HasRacyInnerClass { //~ robust --calls 1 --unbounded => unknown unsupported
    private int count;

    public class Clearing {
        public Clearing() { count = 0; }
    }

    public int count() { return count; }
}

//@ robust;
class ReturnsSharedEntry { //~ robust --calls 1 --unbounded => unknown unsupported
    public static final class Entry {
        private int hits;

        private Entry() { }

        public void hit() { hits++; }
    }

    public record Found(Entry entry) { }

    private final AtomicReference<Entry> latest = new AtomicReference<>();

    public void add() { latest.setRelease(new Entry()); }

    public Object find() { return new Found(latest.getAcquire()); }
}

//@ robust;
class ReturnsUnacquired { //~ robust --calls 1 --unbounded => unknown unsupported
    public static final class Entry {
        private int value;

        private Entry(int value) { this.value = value; }

        public int value() { return value; }
    }

    private final AtomicReference<Entry> latest = new AtomicReference<>();

    public void add(int value) { latest.setRelease(new Entry(value)); }

    public Entry find() { return latest.getOpaque(); }
}

//@ robust;
class ReturnsAcquired { //~ robust --calls 1 --unbounded => proved
    public static final class Entry {
        private int value;

        private Entry(int value) { this.value = value; }

        public int value() { return value; }
    }

    private final AtomicReference<Entry> latest = new AtomicReference<>();

    public void add(int value) { latest.setRelease(new Entry(value)); }

    public Entry find() { return latest.getAcquire(); }
}

//@ robust;
class ThrowsRacyException { //~ robust --calls 1 --unbounded => unknown unsupported
    private int count;

    private class Full extends RuntimeException {
        @Override
        public String getMessage() { return count++ > 0 ? "again" : "full"; }
    }

    public void add() { throw new Full(); }
}

//@ robust;
class ReturnsLambda { //~ robust --calls 1 --unbounded => unknown unsupported
    private int count;

    public Runnable adder() { return () -> count++; }
}

//@ robust;
class CountsItsObjects { //~ robust --calls 1 --unbounded => unknown unsupported
    private static int made;

    CountsItsObjects() { made++; }

    public int made() { return made; }
}

// Its nodes are stored beside the client's objects, but never returned.
//@ robust;
class GenericStack<T> { //~ robust --calls 1 --unbounded => proved
    private static final class Node<T> {
        T value;
        Node<T> next;
    }

    private final AtomicReference<Node<T>> top = new AtomicReference<>();

    public GenericStack<T> push(T value) {
        Node<T> node = new Node<>();
        node.value = value;
        do {
            node.next = top.getOpaque();
        } while (!top.weakCompareAndSetRelease(node.next, node));
        return this;
    }

    public T pop() {
        while (true) {
            Node<T> old = top.getAcquire();
            if (old == null) throw new IllegalStateException("empty");
            if (top.weakCompareAndSetRelease(old, old.next)) return old.value;
        }
    }
}
