// Locals are captured through any mix of lambdas, local classes and constructor arguments.
import java.util.function.*;

public class CapturesEverywhere {
    static class Holder {
        final Supplier<String> source;

        Holder(Supplier<String> source) { this.source = source; }
    }

    static void show(Supplier<?> source) { System.out.println(source.get()); }

    static Supplier<String> early = new Supplier<>() {
        public String get() { return "static " + ((Supplier<String>) () -> getClass().getName()).get(); }
    };

    int base = 40;
    IntSupplier field = () -> base + 2;

    interface Greeter {
        default Supplier<String> greeting() { return () -> "hello " + name(); }

        private String name() { return "private"; }
    }

    class Polite implements Greeter {
        public Supplier<String> greeting() { return Greeter.super.greeting()::get; }

        Supplier<Supplier<String>> later() { return Greeter.super::greeting; }

        Supplier<Integer> outerHash() { return () -> CapturesEverywhere.this.base; }
    }

    void run(String word, Object value) {
        final int constant = 3;
        int late;
        late = 4;
        class Local extends Holder {
            final Supplier<String> inField = () -> word + late + constant + base;
            final Object anonymous = new Object() { public String toString() { return word + "!"; } };

            Local() { super(() -> "prologue " + word + base); }

            Local(int n) {
                super(new Supplier<String>() { public String get() { return word + n + base; } });
            }

            Local(long n) { this(); }

            Supplier<Local> again() { return () -> new Local(1); }

            Supplier<Local> byReference() { return Local::new; }
        }
        Local local = new Local(2L);
        show(local.source);
        show(local.inField);
        show(local.anonymous::toString);
        show(local.again().get().source);
        show(local.byReference().get().inField);
        class Second {
            class Third extends Local { Third() { super(5); } }

            Local make() { return new Third() { }; }
        }
        show(new Second().make().source);
        if (!(value instanceof Integer number)) return;
        show(() -> new Object() { int twice() { return number * 2; } }.twice());

        IntSupplier[] each = new IntSupplier[3];
        for (int i : new int[] {0, 1, 2}) each[i] = () -> i * i;
        System.out.println(each[1].getAsInt() + each[2].getAsInt());
        switch (constant) {
            case 2:
                String shared = "skipped";
            case 3:
                shared = "assigned";
                String copy = shared;
                class InCase { String get() { return copy; } }
                show(new InCase()::get);
        }
        if (value instanceof Number changed) {
            changed = null;
            try { changed.intValue(); } catch (NullPointerException e) { System.out.println("null again"); }
        }
    }

    public static void main(String[] args) {
        show(early);
        CapturesEverywhere outer = new CapturesEverywhere();
        outer.run("word", 21);
        System.out.println(outer.field.getAsInt());
        Polite polite = outer.new Polite();
        show(polite.greeting());
        show(polite.later().get());
        show(polite.outerHash());
    }
}
