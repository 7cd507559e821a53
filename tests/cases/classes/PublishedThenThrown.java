import java.util.ArrayList;
import java.util.List;

/** An object outlives its constructor's failure if that has published it. */
class PublishedThenThrown {
    static final List<Object> all = new ArrayList<>();

    static class Registered {
        Registered(int size) {
            all.add(this);
            if (size < 0) throw new IllegalArgumentException();
        }
    }

    static class Checked {
        final Runnable task = () -> hashCode();

        Checked(int size) {
            if (size < 0) throw new IllegalArgumentException();
        }
    }

    static class Published extends Registered {
        private final int[] cells = new int[1];

        Published(int size) { super(size); }

        //@ guarantees nothrow;
        int size() { return cells.length; } //~ failed exception
    }

    static class Unpublished extends Checked {
        private final int[] cells = new int[1];

        Unpublished(int size) { super(size); }

        //@ guarantees nothrow;
        int size() { return cells.length; } //~ proved
    }
}
