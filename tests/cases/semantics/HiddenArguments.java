// Enclosing instances and captured variables, where they are hardest to reach.
import java.util.function.*;

public class HiddenArguments {
    final String name;

    HiddenArguments(String name) { this.name = name; }

    class Inner {
        final String made;

        Inner(Supplier<String> source) { made = source.get(); System.out.println(made + " " + early()); }

        Inner() { this(() -> "lambda in " + name); }

        Inner(int n) { this(new Supplier<String>() { public String get() { return n + " in " + name; } }); }

        String early() { return name; }

        class Deep { String all() { return name + "/" + made + "/" + HiddenArguments.this.name; } }
    }

    static class Outsider extends Inner {
        Outsider(HiddenArguments outer) { outer.super(4); }
    }

    class Sibling extends Inner {
        Supplier<String> inherited = super::early;

        String early() { return "sibling of " + name; }
    }

    void locals(int count, String word) {
        long wide = count * 2L;
        class Counter {
            final String seen = word + wide;

            Counter() { this(0); }

            Counter(int depth) { if (depth < count) System.out.println(new Counter(depth + 1).seen); }

            class Member { String get() { return word + name; } }
        }
        class Derived extends Counter {
            Derived() { super(count); }
        }
        Supplier<Counter> maker = Derived::new;
        System.out.println(maker.get().new Member().get());
        Supplier<Supplier<Counter>> nested = () -> () -> new Counter() { };
        System.out.println(nested.get().get().seen);
        Object other = new HiddenArguments("other").new Inner(count) {
            String early() { return word + " from " + name; }
        };
    }

    enum Planet {
        NEAR(1) { int weight() { return super.weight() + ordinal() + 100; } },
        FAR;

        final int size;

        Planet(int... sizes) { size = sizes[0]; }

        Planet() { this(7, 8); }

        int weight() { return size; }
    }

    public static void main(String[] args) {
        HiddenArguments outer = new HiddenArguments("outer");
        System.out.println(outer.new Inner().new Deep().all());
        new Outsider(outer);
        System.out.println(outer.new Sibling().inherited.get());
        outer.locals(1, "word");
        try { new Outsider(null); } catch (NullPointerException e) { System.out.println("no outer"); }
        for (Planet planet : Planet.values()) System.out.println(planet + " " + planet.weight());
        try { Planet.valueOf("MID"); } catch (IllegalArgumentException e) { System.out.println(e.getMessage()); }
    }
}
