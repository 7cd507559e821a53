// A field that is assigned before `super(...)` or `this(...)` does not start as zero there.
//~ java-25
class EarlyFields {
    static class Base {
        //@ guarantees nothrow;
        Base() { check(); } //~ failed exception

        void check() { }
    }

    static final class Early extends Base {
        int size;

        Early() {
            size = 1;
            super();
        }

        void check() { if (size != 0) throw new IllegalStateException(); }
    }

    static final class Delegating {
        int size;
        int late;

        //@ ensures size == 0;
        private Delegating() { } //~ failed postcondition

        //@ ensures late == 0;
        private Delegating(boolean unused) { } //~ proved

        Delegating(int n) {
            this.size = n;
            this();
        }
    }

    static final class Checked {
        final int twice;

        //@ requires n < 100; ensures twice >= 0; signals_only IllegalArgumentException;
        Checked(int n) { //~ proved
            if (n < 0) throw new IllegalArgumentException();
            twice = 2 * n;
            super();
        }
    }
}
