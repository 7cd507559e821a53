// Names that mean nothing, or that cannot be used where they stand. One fault gives one error.
class Names {
    int count;
    private static class Inside { private int hidden; }
    class Inner { }

    int variable() { return cuont + 1; } //~ warning unknown name 'cuont'
    void qualifier() { nobody.run(); } //~ warning unknown name 'nobody'
    void method() { halt(count); } //~ warning unknown method 'halt'
    int field(Names other) { return other.size; } //~ warning Names has no field 'size'
    void member(Names other) { other.halt().then().more(); } //~ warning Names has no method 'halt'
    int element(int[] values) { return values.size; } //~ warning int[] has no field 'size'
    int nested(Inside inside) { return inside.hidden; }

    static int noObject() { return count; } //~ warning there is no 'this' here
    static void noReceiver() { method(); } //~ warning there is no 'this' here
    static Object noThis() { return this; } //~ warning there is no 'this' here
    static Object noOuter() { return new Inner(); } //~ warning needs an enclosing instance of Names
    static int throughClass() { return Names.count; } //~ warning is not static
    static void callThroughClass() { Names.method(); } //~ warning is not static

    Names(int count) { }
    Names() { this(count); } //~ warning there is no 'this' here

    void twice(int n) { int n = 0; } //~ warning 'n' is already declared
    int outOfScope() { { int n = 1; } return n; } //~ warning unknown name 'n'

    int binding(Object value) {
        if (value instanceof String text) { }
        return text.length(); //~ warning unknown name 'text'
    }

    void jumps() {
        break; //~ warning nothing to break out of
    }

    void labels() {
        block: { while (true) continue block; } //~ warning not the label of a loop
        while (true) break away; //~ warning unknown label 'away'
    }

    //@ ghost int steps;
    int ghostInCode() { return steps; } //~ warning unknown name 'steps'
}

class Stranger {
    private int secret;
    private void whisper() { }
}

class Neighbour {
    int read(Stranger stranger) { return stranger.secret; } //~ warning not accessible
    void call(Stranger stranger) { stranger.whisper(); } //~ warning not accessible
}
