// Overrides that only inheritance brings together, and functions with several erasures.
import java.util.function.*;

public class RareOverrides {
    abstract static class Both<T> {
        abstract String name(T value);

        String name(String value) { return "concrete " + value; }
    }

    static class Joined extends Both<String> { }

    static class Further extends Joined { String name(String value) { return "further " + value; } }

    interface Left<T> { Object take(T value); }

    interface Right { String take(String value); }

    interface Merged extends Left<String>, Right { }

    interface Defaulted<T> { default String of(T value) { return "default"; } }

    interface Abstracted extends Defaulted<String> { String of(String value); }

    interface Counting extends Consumer<Integer> {
        void accept(int value);

        default void accept(Integer value) { accept(value + 1); }
    }

    static class Base<T> { String of(T value) { return "base"; } }

    abstract static class Middle<U extends Number> extends Base<U> { abstract String of(U value); }

    static class Leaf extends Middle<Integer> { String of(Integer value) { return "leaf " + value; } }

    abstract static class Open<T> extends Both<T> { String name(String value) { return "open " + value; } }

    static class Closed extends Open<String> { }

    interface Polite extends Defaulted<String> { default String of(String value) { return "polite"; } }

    static class General implements Defaulted<String> { }

    static class Special extends General implements Polite { }

    static class Listed implements Defaulted<String>, Polite { }

    static <T> String nameOf(Both<T> both, T value) { return both.name(value); }

    static long sum(long... values) { return values.length == 0 ? 0 : values[0] + values[values.length - 1]; }

    public static void main(String[] args) {
        System.out.println(nameOf(new Joined(), "a") + ", " + nameOf(new Further(), "b"));
        System.out.println(nameOf(new Closed(), "c"));
        for (Defaulted<String> each : new General[] {new General(), new Special()})
            System.out.println(each.of("") + " " + ((Defaulted<String>) new Listed()).of(""));
        Merged merged = value -> value + value;
        Left<String> left = merged;
        Right right = merged;
        System.out.println(left.take("l") + right.take("r"));
        Defaulted<String> defaulted = (Abstracted) value -> "lambda";
        System.out.println(defaulted.of(""));
        Consumer<Integer> consumer = (Counting) value -> System.out.println(value);
        consumer.accept(1);
        Base<Integer> base = new Leaf();
        Middle<Integer> middle = new Leaf();
        System.out.println(base.of(1) + ", " + middle.of(2));

        BiFunction<Integer, Character, Long> spread = RareOverrides::sum;
        ToDoubleFunction<long[]> whole = RareOverrides::sum;
        Runnable dropped = RareOverrides::sum;
        dropped.run();
        System.out.println(spread.apply(1, 'a') + " " + whole.applyAsDouble(new long[] {4}));
    }
}
