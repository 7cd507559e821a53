sealed interface Shape permits Dot, Pair, Box, Mark { }

enum Mark implements Shape { UP, DOWN }

/** The accessors of these two log each call and may throw. Those of Box are the usual ones. */
record Dot(int size) implements Shape {
    public int size() { return Support.risky(size); }
}

record Pair(Shape left, Shape right) implements Shape {
    public Shape left() { return Shapes.fetched("left", left); }

    public Shape right() { return Shapes.fetched("right", right); }
}

record Box<T>(T item) implements Shape { }

/** What generated programs with patterns call as well. */
class Shapes extends Support {
    static Shape fetched(String name, Shape shape) {
        log(name, 0);
        mayThrow(30);
        return shape;
    }

    static Shape shape(int depth) {
        int kind = draw(depth > 0 ? 16 : 8);
        if (kind == 0) return null;
        if (kind < 6) return new Dot(draw(4));
        if (kind < 8) return kind == 6 ? Mark.UP : Mark.DOWN;
        if (kind < 14) return new Pair(shape(depth - 1), shape(depth - 1));
        return kind == 14 ? new Box<>(shape(depth - 1)) : new Box<>(word(draw(4)));
    }

    static int weigh(int value) { return value; }

    static int weigh(Object value) {
        return value == null ? -1 : value.getClass().getName().length();
    }

    /** The message of a MatchException is that of its cause, which this logs. */
    static void caught(int site, Throwable exception) {
        Support.caught(site, exception);
        if (exception.getCause() != null) Support.caught(site, exception.getCause());
    }
}
