// A compact source file: implicit imports, member classes, an instance `main` and prologues.
//~ java-25
import module java.logging;

final List<String> names = new ArrayList<>();
String greeting = "hello";
//@ invariant greeting != null;

class Base {
    Base(Supplier<String> text) { IO.println(text.get() + " " + describe()); }

    String describe() { return "base"; }
}

class Derived extends Base {
    final int size;

    Derived(int n) {
        class Local { String text() { return greeting + n; } }
        Supplier<String> early = () -> new Local().text();
        this.size = n + names.size();
        super(early);
        Runnable late = () -> names.add(describe());
        late.run();
    }

    String describe() { return "size " + size; }
}

boolean holds(Predicate<String> test, String text) { return test.test(text); }

Level unused() { return Level.INFO; }

void main() {
    for (int _ : new int[2]) new Derived(3);
    BiFunction<Integer, Integer, Integer> constant = (_, _) -> 7;
    var _ = constant.apply(1, 2);
    var _ = names.add("last");
    Object last = names.get(2);
    switch (last) {
        case String text when names.size() > 9 -> IO.println("many " + text);
        case String text when holds(s -> !s.isEmpty(), text) -> IO.println(text);
        default -> IO.println();
    }
}
