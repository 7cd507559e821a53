// Values of the wrong type.
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

class Types {
    enum Suit { CLUBS, HEARTS }
    abstract static class Shape { abstract int area(); }

    static void nothing() { }
    static void take(int n) { }
    static void either(Integer n, Object o) { }
    static void either(Object o, Integer n) { }

    int narrowing(long n) { return n; } //~ warning expected int, found long
    byte fits() { return 127; }
    byte tooLarge() { return 128; } //~ warning expected byte, found int
    Long boxing() { return 1; } //~ warning expected Long, found int
    int unboxingNull() { return null; } //~ warning expected int, found
    void condition(int n) { if (n) nothing(); } //~ warning expected boolean, found int
    int operands(boolean b) { return b + 1; } //~ warning '+' does not apply to boolean and int
    double shift(double d) { return d << 1; } //~ warning '<<' does not apply
    boolean negation(int n) { return !n; } //~ warning '!' does not apply to int
    boolean strangers(String s, Types t) { return s == t; } //~ warning '==' does not apply
    Object cast(Types t) { return (String) t; } //~ warning Types cannot be cast to String
    int index(int[] a, long i) { return a[i]; } //~ warning expected int, found long
    int notAnArray(int a) { return a[0]; } //~ warning expected an array
    int[] elements() { return new int[] { 1, "two" }; } //~ warning expected int, found String
    int noValue() { return nothing() + 1; } //~ warning expected a value
    void surplus() { return 1; } //~ warning returns no value
    int lacking() { return; } //~ warning expected a value of type int
    void notAVariable(int[] a) { a.length = 0; } //~ warning only a variable can be assigned
    void notThrowable() { throw "up"; } //~ warning expected Throwable, found String
    void notIterable(Types t) { for (Object o : t) { } } //~ warning expected Iterable
    void notCloseable() { try (Types t = new Types()) { } } //~ warning expected AutoCloseable
    Object isAbstract() { return new Shape(); } //~ warning is abstract
    void untyped() { var v = null; } //~ warning 'var' cannot tell

    void argument() { take("one"); } //~ warning take(int) cannot be called with (String)
    void arity() { take(1, 2); } //~ warning take(int) cannot be called with (int, int)
    void ambiguity(Integer n) { either(n, n); } //~ warning ambiguous

    List<Object> invariance(List<String> l) { return l; } //~ warning expected List<Object>
    void wildcard(List<? extends Number> l) { l.add(1); } //~ warning can be called with (int)
    String diamond() { return new ArrayList<>(); } //~ warning expected String
    Object branch(boolean b) { String s = b ? "a" : 1; return s; } //~ warning found int

    Object notFunctional() { return () -> 1; } //~ warning not a functional interface
    Supplier<String> result() { return () -> 1; } //~ warning expected String, found int
    Supplier<String> parameters() { return x -> ""; } //~ warning wrong number of parameters
    Function<String, Object> body() { return s -> s.lenght; } //~ warning has no field 'lenght'
    Runnable reference() { return Types::take; } //~ warning take(int) cannot be called with ()

    int cases(int n, int m) {
        switch (n) {
            case 1: return 1;
            case 2 - 1: return 2; //~ warning already has a case for 1
            default: return 0;
        }
    }

    void notConstant(int n, int m) { switch (n) { case m: } } //~ warning needs a constant
    void noSuchSuit(Suit s) { switch (s) { case SPADES: } } //~ warning has no constant 'SPADES'
    int uncovered(Suit s) { return switch (s) { case CLUBS -> 1; }; } //~ warning does not cover

    static class Square extends Shape { } //~ warning does not implement area()

    static class Loud extends Shape {
        int area() throws Exception { return 0; } //~ warning which does not throw Exception
    }

    static class Wide extends Shape {
        long area() { return 0; } //~ warning another result type
    }
}
