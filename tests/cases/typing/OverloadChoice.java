// Each line prints which overload was chosen, where the choice hangs on inference or on a lambda.
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

public class OverloadChoice {
    static class Box<T> {
        final T value;
        Box(T value) { this.value = value; }
        <R> Box<R> map(Function<? super T, ? extends R> f) { return new Box<>(f.apply(value)); }
    }

    interface Action<E extends Exception> { void run() throws E; }
    interface Marker { }

    static String of(Object o) { return "Object"; }
    static String of(String s) { return "String"; }
    static String of(Number n) { return "Number"; }
    static String of(long n) { return "long"; }

    static String text(Object o) { return "Object"; }
    static String text(String s) { return "String"; }
    static String chars(Object o) { return "Object"; }
    static String chars(char[] c) { return "char[]"; }

    static String number(short n) { return "short"; }
    static String number(char n) { return "char"; }
    static String number(int n) { return "int"; }
    static String number(float n) { return "float"; }
    static String number(Object n) { return "Object"; }

    static String many(int a, int b) { return "two"; }
    static String many(Integer a, Object b) { return "boxed"; }
    static String many(int... all) { return "ints " + all.length; }
    static String many(String first, Object... rest) { return "rest " + rest.length; }

    static String lazy(Runnable r) { return "Runnable"; }
    static String lazy(IntSupplier s) { return "IntSupplier"; }
    static String lazy(Supplier<Object> s) { return "Supplier"; }
    static String by(ToIntFunction<String> f) { return "ToIntFunction"; }
    static String by(Function<String, Object> f) { return "Function"; }

    static <T> String generic(T t) { return "T"; }
    static <T extends Number> String generic(T t) { return "T extends Number"; }
    static <T> String generic(Box<T> t) { return "Box<T>"; }

    static <T> T id(T t) { return t; }
    static <T> T first(T a, T b) { return a; }
    static <T> T any() { return null; }
    static <T extends Number> T anyNumber() { return null; }
    static <T extends Marker> T anyMarked() { return null; }
    static <T> T get(Supplier<T> s) { return s.get(); }
    static <T> T unbox(Box<T> box, T otherwise) { return otherwise; }
    static <E extends Exception> void attempt(Action<E> action) throws E { action.run(); }

    static void nothing() { }
    static void show(String s) { System.out.println(s); }

    @SuppressWarnings({"rawtypes", "unchecked"})
    public static void main(String[] args) {
        show(of(id("a")));
        show(of(id(1)));
        show(of(first(1, 2.0)));
        show(of(first(1, "a")));
        show(text(any()));
        show(text(anyNumber()));
        show(chars(any()));
        show(chars(anyMarked()));
        show(text(get(() -> "a")));
        show(text(get(() -> 1)));
        show(of(new Box<>("a").map(s -> s.length()).value));
        show(of(new Box<>(1).map(n -> n + "").map(String::trim).value));
        Box raw = new Box<>("a");
        show(text(raw.value));
        show(text(unbox(raw, "b")));
        Box<? extends Number> wild = new Box<>(1);
        show(of(wild.value));
        var projected = wild.value;
        projected = 2.0;
        show(of(projected));

        boolean yes = args.length == 0;
        byte small = 1;
        int variable = 1;
        show(number(small));
        show(number(small + small));
        show(number(1L));
        show(number(yes ? 'a' : 0));
        show(number(yes ? 'a' : variable));
        show(number(yes ? small : (short) 2));
        show(number(yes ? 1 : null));
        show(number(switch (variable) { case 1 -> small; default -> 2L; }));

        show(many(1, 2));
        show(many(1, "a"));
        show(many(1, 2, 3));
        show(many());
        show(many("a", new Object[] { "b", "c" }));
        show(many("a", new int[] { 1, 2 }));

        show(lazy(() -> nothing()));
        show(lazy(() -> 1));
        show(lazy(() -> "a"));
        show(lazy(() -> { }));
        show(lazy(() -> "a".length()));
        show(lazy(OverloadChoice::nothing));
        show(by((String s) -> s.length()));
        show(by((String s) -> Integer.valueOf(1)));
        show(by(String::length));

        show(generic("a"));
        show(generic(1));
        show(generic(new Box<>(1)));

        attempt(() -> show("throws nothing checked"));
        try {
            attempt(() -> { throw new java.io.IOException("inferred"); });
        } catch (java.io.IOException e) {
            show(e.getMessage());
        }
    }
}
