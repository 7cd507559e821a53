// Each hidden step of a for-each loop can throw: the three calls, the cast and the unboxing.
import java.util.Iterator;

public class ForEachHiddenCalls {
    static class Source<T> implements Iterable<T> {
        final String failing;
        final Object second;

        Source(String failing, Object second) { this.failing = failing; this.second = second; }

        void step(String name) { if (name.equals(failing)) throw new IllegalStateException(name); }

        public Iterator<T> iterator() {
            step("iterator");
            if (failing.equals("null")) return null;
            return new Iterator<T>() {
                int given;

                public boolean hasNext() { step("hasNext" + given); return given < 2; }

                @SuppressWarnings("unchecked")
                public T next() { step("next" + given); return (T) (given++ == 0 ? 1 : second); }
            };
        }
    }

    static void sum(Iterable<Integer> source) {
        long sum = 0;
        try {
            for (long value : source) sum += value;
            System.out.println("sum " + sum);
        } catch (IllegalStateException e) {
            System.out.println(e.getMessage() + " at " + sum);
        } catch (NullPointerException | ClassCastException e) {
            System.out.println(e.getClass().getSimpleName() + " at " + sum);
        }
    }

    public static void main(String[] args) {
        for (String failing : new String[] {"", "iterator", "null", "hasNext0", "next1", "hasNext2"})
            sum(new Source<>(failing, 2));
        sum(new Source<>("", null));
        sum(new Source<>("", "two"));
        sum(null);

        int[] values = {1, 2, 3};
        for (int value : values) {
            values = null;
            value *= 2;
            System.out.println(value);
        }
        try { for (int value : values) { } } catch (NullPointerException e) { System.out.println("no array"); }
    }
}
