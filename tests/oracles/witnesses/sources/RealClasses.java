import java.io.*;
import java.util.*;
import java.util.function.Predicate;

/** What real classes have around their faults: initialisers, full disks, named files, decorators. */
class RealClasses {
    static class Tally {
        private static final String HOST = java.lang.management.ManagementFactory.getRuntimeMXBean().getName();
        private static final int[] STEPS = {1, 2};

        private int ayes;
        private int total;

        public void aye(Runnable listener) { //~ witness invariant
            int step = STEPS[0];
            ayes += step; listener.run(); total += step; //~ mend listener.run(); ayes += step; total += step;
        }
    }

    static void stamp(File file) throws IOException { //~ witness leak
        OutputStream out = new FileOutputStream(file); //~ mend try (OutputStream out = new FileOutputStream(file)) {
        out.write(1);
        out.close(); //~ mend }
    }

    static void stampByName() throws IOException { //~ witness leak unsaved
        OutputStream out = new FileOutputStream("stamp.txt"); //~ mend try (OutputStream out = new FileOutputStream("stamp.txt")) {
        out.write(1);
        out.close(); //~ mend }
    }

    abstract static class Decorator<E, C extends Collection<E>> extends AbstractCollection<E> {
        private final C inner;

        protected Decorator(C inner) { this.inner = Objects.requireNonNull(inner); }

        protected C decorated() { return inner; }

        public Iterator<E> iterator() { return decorated().iterator(); }

        public int size() { return decorated().size(); }
    }

    static class Checked<E> extends Decorator<E, List<E>> {
        private final Predicate<? super E> test;

        protected Checked(List<E> inner, Predicate<? super E> test) {
            super(inner);
            this.test = test;
        }

        public static <T> Checked<T> checked(List<T> inner, Predicate<? super T> test) {
            return new Checked<>(inner, test);
        }

        public void note(E item) { //~ witness strong
            decorated().add(item); if (!test.test(item)) throw new IllegalArgumentException(); //~ mend if (!test.test(item)) throw new IllegalArgumentException(); decorated().add(item);
        }
    }
}
