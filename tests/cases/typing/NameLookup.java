// Each line prints which declaration a name meant, or a value that only constants can have.
import static java.lang.Integer.MAX_VALUE;
import static java.lang.Math.*;

import java.util.function.Supplier;

public class NameLookup {
    private String name = "outer";
    private String who() { return name; }
    NameLookup(String name) { this.name = name; }

    // Private members are not inherited, so these names mean the enclosing object's.
    class Heir extends NameLookup {
        Heir() { super("heir"); }
        String both() { return name + " " + who() + " " + super.name; }
    }

    static class Base {
        String label = "base";
        static String kind() { return "base"; }
    }

    static class Derived extends Base {
        String label = "derived";
        static String kind() { return "derived"; }
    }

    static class Late {
        static final String CONSTANT = "a" + 1 + 'b' + 2.0f + (char) (1 + 'b') + (MAX_VALUE + 1);
        static final String COMPUTED = CONSTANT.trim();
        static { show("initialised"); }
    }

    static String text = "field";

    static String bindings(Object value) {
        if (!(value instanceof String text))
            return text;
        return text;
    }

    static String afterLoop(Object value) {
        while (!(value instanceof String text))
            value = "binding after " + text;
        return text;
    }

    // Second needs `captured` only to create First, and the reference only to create Second.
    static String captures(String captured) {
        class First { String get() { return captured; } }
        class Second { String get() { return new First().get(); } }
        class Third extends Second { }
        Supplier<Second> create = Third::new;
        return create.get().get();
    }

    static String sharedByCases(int n) {
        switch (n) {
            case 0: String local = "zero"; return local;
            default: local = "other"; return local;
        }
    }

    static void show(Object value) { System.out.println(value); }

    public static void main(String[] args) {
        show(new NameLookup("outer").new Heir().both());
        Derived derived = new Derived();
        Base base = derived;
        show(derived.label + " " + base.label + " " + derived.kind() + " " + base.kind());
        show(Late.CONSTANT);
        show(Late.COMPUTED.length());
        final String half = "a";
        String variable = "a";
        show((half + "b" == "ab") + " " + (variable + "b" == "ab"));
        show(bindings("binding") + " " + bindings(1));
        show(afterLoop(1));
        show(captures("captured"));
        show(sharedByCases(1));
        show(max(1, 2L) + " " + abs(-1.5f));
        Base Derived = new Base();
        show(Derived.kind());
    }
}
