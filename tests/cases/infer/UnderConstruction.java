// An object that other code gets hold of before its constructor is done has no invariant yet.
class UnderConstruction {
    static class Widget {
        final int width;
        public Widget() { width = measure(); }
        public int measure() { return 0; }
    }

    static final class Label extends Widget {
        private String text = "label";
        @Override public int measure() { return text.length(); } //~ guarantee strong
        public int length() { return text.length(); } //~ guarantee nothrow
    }

    static final class Table extends Widget {
        private final int[] cells = new int[2];
        private final int[] spare = new int[2];
        @Override public int measure() { return cells.length; } //~ guarantee strong
        public int length() { return cells.length; } //~ guarantee nothrow
        public int spareLength() { return spare.length; } //~ guarantee nothrow
    }

    static final class FilledByLibrary extends java.util.HashSet<String> {
        private final int[] cells = new int[1];
        private String prefix = "";
        public FilledByLibrary(java.util.Collection<String> items) { super(items); }
        @Override public boolean add(String item) { return cells.length > 0; } //~ guarantee strong
        public int width() { return prefix.length(); } //~ guarantee nothrow
    }

    static final class AfterLibrary extends java.util.ArrayList<String> {
        private final String name;

        public AfterLibrary(String name) {
            if (deepWidth(null, 9) > 0 || name == null) throw new IllegalArgumentException();
            this.name = name;
        }

        private static int deepWidth(AfterLibrary other, int times) {
            return times > 0 ? deepWidth(other, times - 1) : other == null ? 0 : other.width();
        }

        public int width() { return name.length(); } //~ guarantee nothrow
    }

    static final class EarlyCall {
        private String first = "";
        private String second;

        public EarlyCall() {
            firstWidth();
            try { secondWidth(); } catch (RuntimeException ignored) { }
            second = "";
        }

        public int firstWidth() { return first.length(); } //~ guarantee nothrow
        public int secondWidth() { return second.length(); } //~ guarantee strong
    }

    static final class PublishedThenRefused {
        static PublishedThenRefused last;
        private final String name;

        public PublishedThenRefused(String name) {
            last = this;
            if (name == null) throw new IllegalArgumentException();
            this.name = name;
        }

        public int width() { return name.length(); } //~ guarantee strong
    }

    static final class CheckedThenPublished {
        static CheckedThenPublished last;
        private final String name;

        public CheckedThenPublished(String name) {
            if (name == null) throw new IllegalArgumentException();
            this.name = name;
            last = this;
        }

        public int width() { return name.length(); } //~ guarantee nothrow
    }

    static final class Refusal extends RuntimeException {
        final Object culprit;
        Refusal(Object culprit) { this.culprit = culprit; }
    }

    static final class InsideAnException {
        private final String name;

        public InsideAnException(String name) {
            if (name == null) throw new Refusal(this);
            this.name = name;
        }

        public int width() { return name.length(); } //~ guarantee strong
    }

    static final class Finalised {
        private final String name;

        public Finalised(String name) {
            if (name == null) throw new IllegalArgumentException();
            this.name = name;
        }

        @Override protected void finalize() { name.length(); } //~ guarantee strong
    }

    static class Sized {
        int size;
        public int[] buffer() { return new int[size]; } //~ guarantee strong
    }

    static final class SpoiltBySubclass extends Sized {
        static Sized last;

        SpoiltBySubclass(int divisor) {
            last = this;
            size = -1;
            divisor = 1 / divisor;
            size = 0;
        }
    }
}
