// A type error makes unknown what needs its member, and nothing else.
import java.util.List;
import java.util.function.IntSupplier;

class BadMembers {
    private List<String, String> odd; //~ warning takes 1 type argument, not 2

    //@ ensures \result == 1;
    static int sound() { return 1; } //~ proved

    //@ ensures \result == 1;
    static int bad() { //~ unknown unsupported
        return "one"; //~ warning expected int, found String
    }

    static int helper() { return absent; } //~ warning unknown name 'absent'

    //@ guarantees nothrow;
    static int caller() { return helper(); } //~ unknown unsupported

    //@ guarantees nothrow;
    boolean reader() { return odd == null; } //~ unknown unsupported

    static int twice(int n) { return 1; }
    static int twice(int m) { return 2; } //~ warning is declared twice

    private interface Task { int run(); }
    private static class Quiet implements Task { public int run() { return 0; } }
    private static class Lacking implements Task { } //~ warning does not implement run()

    //@ guarantees nothrow;
    static int either(boolean b) { //~ unknown unsupported
        Task task = b ? new Quiet() : new Lacking();
        return task.run();
    }

    private static class Base {
        int size() { return 0; }
    }

    private static class Misfit extends Base {
        String size() { throw new IllegalStateException(); } //~ warning another result type
    }

    //@ guarantees nothrow;
    static int sizeOf(boolean b) { //~ unknown unsupported
        Base base = b ? new Base() : new Misfit();
        return base.size();
    }

    private static class Wrong extends Task { //~ warning cannot extend an interface
        public int run() { throw new IllegalStateException(); }
    }

    //@ guarantees nothrow;
    static int runWrong() { //~ unknown unsupported
        Task task = new Wrong();
        return task.run();
    }

    private interface Job { int run(); }
    private static class Part { int size() { return 0; } }
    private static Job job = () -> 0;
    private static Part part = new Part();

    static void hideLambda() { absent(() -> 1 / 0); } //~ warning unknown method 'absent'

    static void hideClass() {
        part = new Part(absent) { int size() { return 1 / 0; } }; //~ warning unknown name 'absent'
    }

    //@ requires job != null; guarantees nothrow;
    static int runJob() { return job.run(); } //~ failed exception

    //@ requires part != null; guarantees nothrow;
    static int partSize() { return part.size(); } //~ failed exception

    private static IntSupplier supplier = () -> 0;

    static void replace() { supplier = () -> 1 / absent; } //~ warning unknown name 'absent'

    //@ requires supplier != null; guarantees nothrow;
    static int supplied() { return supplier.getAsInt(); } //~ failed unsupported
}
