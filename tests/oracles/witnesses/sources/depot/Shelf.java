package depot;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

public class Shelf<T> {
    private final Object[] items = new Object[12];
    private int size;

    public void push(T item) { //~ witness invariant
        items[size++] = item; //~ mend items[size] = item; size++;
    }

    public abstract static class Visitor {
        private int depth;

        protected Visitor(String name) { }

        protected abstract void visit(int level);

        public final void descend() { //~ witness invariant
            depth++;
            visit(depth); //~ mend try { visit(depth); } finally { depth--; }
            depth--; //~ mend
        }
    }

    public class Index {
        private final Map<String, Integer> places = new HashMap<>();

        public void note(String key, Function<String, Integer> place) { //~ witness strong
            places.put(key, -1); //~ mend
            places.put(key, place.apply(key));
        }
    }
}
