// Overrides with another erasure, and the casts that erasure hides.
import java.util.function.*;

@SuppressWarnings({"unchecked", "rawtypes"})
public class BridgesAndCasts {
    interface Sink<T> { String take(T value); }

    interface TextSink extends Sink<String> { String take(String value); }

    interface Polite extends Sink<String> { default String take(String value) { return "please " + value; } }

    static class Plain { public String take(String value) { return "plain " + value; } }

    static class Adapted extends Plain implements Sink<String> { }

    static class Overriding extends Adapted { public String take(String value) { return "over " + value; } }

    static class Cell<T> {
        T value;

        Cell(T value) { this.value = value; }

        public T get() { return value; }

        void set(T value) { this.value = value; }
    }

    interface Named { String get(); }

    static class NamedCell extends Cell<String> implements Named { NamedCell() { super("named"); } }

    static void attempt(String name, Supplier<Object> code) {
        try {
            System.out.println(name + ": " + code.get());
        } catch (ClassCastException e) {
            System.out.println(name + ": failed cast");
        }
    }

    static <T extends Number & Comparable<T>> int compare(T a, T b) { return a.compareTo(b) + a.intValue(); }

    public static void main(String[] args) {
        TextSink lambda = text -> "lambda " + text;
        Sink[] sinks = {new Adapted(), new Overriding(), new Polite() { }, lambda, (TextSink) "ref "::concat};
        for (Sink sink : sinks) {
            attempt("text", () -> sink.take("x"));
            attempt("number", () -> sink.take(1));
        }
        Named named = new NamedCell();
        attempt("inherited", named::get);

        Cell<String> polluted = (Cell) new Cell<>(5);
        attempt("dropped", () -> { polluted.get(); return "fine"; });
        attempt("as object", () -> { Object value = polluted.get(); return value; });
        attempt("as string", () -> { String value = polluted.value; return "fine"; });
        attempt("receiver", () -> polluted.get().hashCode());
        attempt("concatenated", () -> "" + polluted.get());
        attempt("compared", () -> polluted.get() == null);
        attempt("tested", () -> polluted.get() instanceof CharSequence);
        attempt("argument", () -> { polluted.set(polluted.get()); return "fine"; });
        attempt("field to field", () -> { polluted.value = polluted.value; return "fine"; });
        attempt("intersection", () -> (Comparable<String> & CharSequence) (Object) 5);
        attempt("to primitive", () -> (long) (Object) 5);
        attempt("bounds", () -> compare(3, 2));

        IntFunction<String[]> maker = String[]::new;
        UnaryOperator<Object[]> copier = Object[]::clone;
        System.out.println(copier.apply(maker.apply(2)) instanceof String[]);
    }
}
