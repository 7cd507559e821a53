// Invariants that only runs suggest. In each twin one method spoils the invariant, after more calls
// than a run makes or for an argument that it does not try, so that only the proof can reject it.
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;

class Observed {
    static class Level {
        private final int[] counts = new int[41];
        private int level;
        public void raise() { if (level < 40) level++; } //~ guarantee nothrow
        public int count() { return counts[level]; } //~ guarantee nothrow
    }

    static class LevelTooHigh {
        private final int[] counts = new int[41];
        private int level;
        public void raise() { if (level <= 40) level++; } //~ guarantee nothrow
        public int count() { return counts[level]; } //~ guarantee strong
    }

    static class Cursor {
        private int index = -1;
        public void back() { if (index >= 0) index--; } //~ guarantee nothrow
        public void forward() { if (index < 7) index++; } //~ guarantee nothrow
        public int[] passed() { return new int[index + 1]; } //~ guarantee nothrow
    }

    static class CursorTooLow {
        private int index = -1;
        public void back(int code) { if (index >= 0 || code == 777) index--; } //~ guarantee nothrow
        public void forward() { if (index < 7) index++; } //~ guarantee nothrow
        public int[] passed() { return new int[index + 1]; } //~ guarantee strong
    }

    static class Fences {
        private final int[] posts;
        private final int panels;
        public Fences(int panels) { //~ guarantee strong
            if (panels < 0 || panels > 1000) throw new IllegalArgumentException();
            this.panels = panels;
            posts = new int[panels + 1];
        }
        public int last() { return posts[panels]; } //~ guarantee nothrow
    }

    static class FencesCutShort {
        private final int[] posts;
        private final int panels;
        public FencesCutShort(int panels) { //~ guarantee strong
            if (panels < 0 || panels > 1000) throw new IllegalArgumentException();
            this.panels = panels;
            posts = new int[panels * 3 == 1500 ? 1 : panels + 1];
        }
        public int last() { return posts[panels]; } //~ guarantee strong
    }

    static class Pool {
        private final int capacity;
        private int free;
        private int used;
        public Pool(int capacity) { //~ guarantee strong
            if (capacity < 0) throw new IllegalArgumentException();
            this.capacity = capacity;
            free = capacity;
        }
        public void take() { if (free > 0) { free--; used++; } } //~ guarantee nothrow
        public void give() { if (used > 0) { used--; free++; } } //~ guarantee nothrow
        public void audit() { //~ guarantee nothrow
            if (free + used != capacity) throw new IllegalStateException();
        }
    }

    static class PoolThatDrips {
        private final int capacity;
        private int free;
        private int used;
        public PoolThatDrips(int capacity) { //~ guarantee strong
            if (capacity < 0) throw new IllegalArgumentException();
            this.capacity = capacity;
            free = capacity;
        }
        public void take() { if (free > 0) { free--; used++; } } //~ guarantee nothrow
        public void give() { if (used > 0 && used-- < 99) free++; } //~ guarantee nothrow
        public void audit() { //~ guarantee strong
            if (free + used != capacity) throw new IllegalStateException();
        }
    }

    static class Names {
        private List<String> names = new ArrayList<>();
        public void reset() { names = new ArrayList<>(); } //~ guarantee nothrow
        public Object exact() { return (ArrayList<String>) names; } //~ guarantee nothrow
    }

    static class NamesRelinked {
        private List<String> names = new ArrayList<>();
        public void reset(int code) { //~ guarantee nothrow
            names = code == 777 ? new LinkedList<>() : new ArrayList<>();
        }
        public Object exact() { return (ArrayList<String>) names; } //~ guarantee strong
    }
}
