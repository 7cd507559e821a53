// Names that mean nothing, or that cannot be used where they stand. One fault gives one error.
class Names {
    int count;
    private static class Inside { private int hidden; }
    class Inner { }

    int variable() { return cuont + 1; } //~ error unknown name 'cuont'
    void qualifier() { nobody.run(); } //~ error unknown name 'nobody'
    void method() { halt(count); } //~ error unknown method 'halt'
    int field(Names other) { return other.size; } //~ error Names has no field 'size'
    void member(Names other) { other.halt().then().more(); } //~ error Names has no method 'halt'
    int element(int[] values) { return values.size; } //~ error int[] has no field 'size'
    int nested(Inside inside) { return inside.hidden; }

    static int noObject() { return count; } //~ error there is no 'this' here
    static void noReceiver() { method(); } //~ error there is no 'this' here
    static Object noThis() { return this; } //~ error there is no 'this' here
    static Object noOuter() { return new Inner(); } //~ error needs an enclosing instance of Names
    static int throughClass() { return Names.count; } //~ error is not static
    static void callThroughClass() { Names.method(); } //~ error is not static

    Names(int count) { }
    Names() { this(count); } //~ error there is no 'this' here

    void twice(int n) { int n = 0; } //~ error 'n' is already declared
    int outOfScope() { { int n = 1; } return n; } //~ error unknown name 'n'

    int binding(Object value) {
        if (value instanceof String text) { }
        return text.length(); //~ error unknown name 'text'
    }

    void jumps() {
        break; //~ error nothing to break out of
    }

    void labels() {
        block: { while (true) continue block; } //~ error not the label of a loop
        while (true) break away; //~ error unknown label 'away'
    }

    //@ ghost int steps;
    int ghostInCode() { return steps; } //~ error unknown name 'steps'
}

class Stranger {
    private int secret;
    private void whisper() { }
}

class Neighbour {
    int read(Stranger stranger) { return stranger.secret; } //~ error not accessible
    void call(Stranger stranger) { stranger.whisper(); } //~ error not accessible
}
