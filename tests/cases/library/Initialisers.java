// When a class is initialised, and what a failure does to those that wait for it.
public class Initialisers {
    static int note(String text) { System.out.println(text); return 1; }

    interface Plain { int MARK = note("Plain"); }

    interface WithDefault {
        int MARK = note("WithDefault");

        default void neverCalled() { }
    }

    static class Parent { static int mark = note("Parent"); }

    static class Child extends Parent implements Plain, WithDefault {
        static { note("Child"); }
    }

    static class Egg { static int value = Hen.value + 1; }

    static class Hen { static int value = Egg.value + 10; }

    static class Broken { static int value = 1 / (Egg.value - Egg.value); }

    static class Heir extends Broken { static { note("not reached"); } }

    static class Fatal {
        static { if (Egg.value > 0) throw new AssertionError("as it is"); }

        static void touch(int unused) { }
    }

    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (Error error) {
            System.out.println(error);
        }
    }

    public static void main(String[] args) {
        note(Child.class.getSimpleName() + " is only named");
        new Child();
        System.out.println(Egg.value + " " + Hen.value);
        attempt(() -> new Heir());
        attempt(() -> new Heir());
        attempt(() -> Broken.value = note("the value comes first"));
        attempt(() -> Fatal.touch(note("so does an argument")));
    }
}
