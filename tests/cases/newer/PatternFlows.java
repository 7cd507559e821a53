// Java 21 to 25: the order and the exceptions of patterns, guards and constructor prologues.
//~ java-25
public class PatternFlows {
    sealed interface Shape permits Dot, Pair, Faulty { }
    record Dot(int size) implements Shape { }
    record Pair(Shape left, Shape right) implements Shape { }
    record Faulty(int size) implements Shape {
        public int size() { throw new IllegalStateException("accessor"); }
    }

    static class Base {
        Base(int n) { System.out.println("base " + n); }
    }

    static class Checked extends Base {
        final int twice;

        Checked(int n) {
            if (n < 0) throw new IllegalArgumentException("before super");
            twice = 2 * n;
            super(n);
        }
    }

    static boolean guard(int size) {
        System.out.println("guard " + size);
        return 10 / size > 1;
    }

    static String name(Shape shape) {
        try {
            return switch (shape) {
                case Dot(int size) when guard(size) -> "small";
                case Dot _ -> "large";
                case Pair(Dot(var a), Dot(var b)) -> "dots " + (a + b);
                case Pair(Shape left, _) -> "pair of " + left;
                case Faulty(int size) -> "faulty";
            };
        } catch (MatchException e) {
            return "match, from " + e.getCause().getMessage();
        } catch (ArithmeticException | NullPointerException e) {
            return e.getClass().getSimpleName();
        }
    }

    public static void main(String[] args) {
        Shape[] shapes = {new Dot(2), new Dot(9), new Dot(0), null, new Pair(new Dot(1), new Dot(2)), new Pair(null, new Dot(2)), new Faulty(1)};
        for (Shape shape : shapes) System.out.println(name(shape));
        System.out.println(new Checked(4).twice);
        try {
            new Checked(-1);
        } catch (IllegalArgumentException _) {
            System.out.println("refused");
        }
    }
}
