// Class objects, cloning, enums, monitors, Objects and the functional interfaces.
import java.util.Comparator;
import java.util.Objects;
import java.util.function.*;

public class Classes {
    interface Action { Object run() throws Exception; }

    static void show(Action... actions) {
        for (Action action : actions) {
            try {
                System.out.print(action.run() + " | ");
            } catch (Throwable thrown) {
                System.out.print(thrown + " | ");
            }
        }
        System.out.println();
    }

    enum Level { LOW, HIGH { }; static final Level USUAL = LOW; }

    record Pair(int left, String right) { }

    static class Sheep implements Cloneable {
        int age = 3;

        Sheep twin() throws CloneNotSupportedException { return (Sheep) clone(); }
    }

    static class Goat {
        Object twin() throws CloneNotSupportedException { return clone(); }
    }

    static synchronized boolean isLocked() { return Thread.holdsLock(Classes.class); }

    static String names(Class<?> type) {
        return type + " " + type.getSimpleName() + " " + type.getCanonicalName() + " " + type.getSuperclass();
    }

    public static void main(String[] args) throws Exception {
        Object anonymous = new Object() { };
        show(() -> names(int.class), () -> names(long[][].class), () -> names(Pair[].class),
             () -> names(Action.class));
        show(() -> names(anonymous.getClass()), () -> names(Level.HIGH.getClass()),
             () -> names(Object.class));
        show(() -> Number.class.isInstance(1), () -> Object[].class.isAssignableFrom(int[][].class),
             () -> Action.class.isAssignableFrom(Goat.class), () -> String.class.cast(1),
             () -> Level.class.isEnum(), () -> Pair.class.isRecord(),
             () -> args.getClass() == String[].class, () -> Sheep.class.getInterfaces()[0]);
        show(() -> Level.class.getEnumConstants().length, () -> Enum.valueOf(Level.class, "HIGH"),
             () -> Enum.valueOf(Level.class, "USUAL"), () -> Level.valueOf("low"),
             () -> Level.LOW.compareTo(Level.HIGH), () -> Level.HIGH.getDeclaringClass());
        show(() -> new Sheep().twin().age, () -> new Goat().twin(),
             () -> ((Object[]) args).clone().getClass(),
             () -> anonymous.toString().equals("Classes$1@" + Integer.toHexString(anonymous.hashCode())));
        show(() -> isLocked(), () -> Thread.holdsLock(Classes.class),
             () -> { anonymous.notify(); return 0; }, () -> Thread.currentThread().getName());
        show(() -> Objects.hash(1, "a", null), () -> Objects.equals(null, null),
             () -> Objects.requireNonNull(null, "why"), () -> Objects.requireNonNullElse(null, 2),
             () -> Objects.checkIndex(3, 3), () -> Objects.toString(null, "-"),
             () -> new Pair(1, "a").hashCode());
        Function<Integer, Integer> next = n -> n + 1;
        Predicate<String> empty = String::isEmpty;
        Comparator<String> byLength = Comparator.comparing(String::length);
        show(() -> next.compose(next).andThen(n -> n * 2).apply(1), () -> next.andThen(null),
             () -> Function.identity().apply("same"),
             () -> empty.negate().and(s -> s.length() < 3).or(empty).test("long"),
             () -> IntUnaryOperator.identity().andThen(n -> -n).applyAsInt(4));
        show(() -> BinaryOperator.maxBy(byLength).apply("a", "bb"),
             () -> byLength.thenComparing(Comparator.reverseOrder()).reversed().compare("a", "b"));
        class Local { }
        show(() -> Local.class.isLocalClass(), () -> Local.class.isMemberClass(),
             () -> Goat.class.isMemberClass(), () -> anonymous.getClass().isLocalClass());
        show(() -> Comparator.nullsFirst(byLength).compare(null, "a"),
             () -> Comparator.nullsLast(byLength).compare(null, "a"),
             () -> Comparator.nullsLast(byLength).compare("a", "bb"), () -> Void.TYPE);
    }
}
