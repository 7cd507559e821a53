import java.util.ArrayList;
import java.util.List;

// A method that given code enters while a clause is broken does not assume that clause.
class EnteredMidway {
    static final class Directly {
        private String text = "";

        public void reset() { //~ guarantee nothrow
            text = null;
            try { width(); } catch (RuntimeException ignored) { }
            text = "";
        }

        public int width() { return text.length(); } //~ guarantee strong
        public int length() { return text.length(); } //~ guarantee nothrow
    }

    static final class ByWriter {
        private int size;
        private int saved;

        public void reset() { //~ guarantee nothrow
            size = -1;
            save();
            size = 0;
        }

        public void save() { saved = size; } //~ guarantee nothrow
        public int[] buffer() { return new int[saved]; } //~ guarantee strong
    }

    interface Listener { void hear(); }

    static final class ByListener {
        private final List<Listener> listeners = new ArrayList<>();
        private boolean firing;
        private String name = "";

        public void watchItself() { listeners.add(this::checkIdle); }

        public void fire() {
            firing = true;
            try {
                for (Listener listener : listeners) listener.hear();
            } finally {
                firing = false;
            }
        }

        public void checkIdle() { if (firing) throw new IllegalStateException(); } //~ guarantee strong
        public int width() { return name.length(); } //~ guarantee nothrow
    }

    static final class ByLibrary {
        private final List<String> items = new ArrayList<>();
        private String key = "";
        private String other = "";

        public void sort() {
            key = other = null;
            try { items.sort((left, right) -> width()); } finally { key = other = ""; }
        }

        public int width() { return key.length(); } //~ guarantee strong
        public int otherWidth() { return other.length(); } //~ guarantee nothrow
    }

    static final class ByInitialiser {
        static final ByInitialiser SHARED = new ByInitialiser();
        static class Late { static int width = SHARED.width(); }
        private String text = "";

        public int late() {
            text = null;
            try { return Late.width; } finally { text = ""; }
        }

        public int width() { return text.length(); } //~ guarantee strong
    }

    static final class Unheard {
        private boolean firing;
        private int heard;

        public void fire() {
            firing = true;
            try { count(9); } finally { firing = false; }
        }

        public void count(int times) { if (times > 0) count(times - 1); else heard++; }
        public void checkIdle() { if (firing) throw new IllegalStateException(); } //~ guarantee nothrow
    }

    static final class DeepDown {
        private boolean firing;

        public void fire() {
            firing = true;
            try { relay(9); } finally { firing = false; }
        }

        private void relay(int times) { if (times > 0) relay(times - 1); else checkIdle(); }
        public void checkIdle() { if (firing) throw new IllegalStateException(); } //~ guarantee strong
    }

    static final class InTheNextRound {
        private String text = "";

        public void twice() {
            try {
                for (int round = 0; round < 2; round++) {
                    if (round == 0) text = null;
                    else width();
                }
            } finally {
                text = "";
            }
        }

        public int width() { return text.length(); } //~ guarantee strong
    }

    static final class ByHelperOfLambda {
        private String text = "";

        public Runnable eraser() { return () -> erase(); }
        private void erase() { text = null; }
        public int width() { return text.length(); } //~ guarantee strong
    }

    static final class ByContractedCallee {
        private String text = "";

        public void reset() {
            text = null;
            try { relay(); } finally { text = ""; }
        }

        //@ assignable \nothing; signals (RuntimeException) true;
        void relay() { width(); }
        public int width() { return text.length(); } //~ guarantee strong
    }
}
