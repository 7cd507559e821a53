package java.lang;

public class Runtime {
    private static final Runtime ONLY = new Runtime();

    private Runtime() { }

    //@ ensures \result != null; guarantees nothrow; pure
    public static Runtime getRuntime() { return ONLY; }

    public void exit(int status) { System.exit(status); }
    public void halt(int status) { System.exit(status); }
    public void gc() { }

    //@ ensures \result >= 1; assignable \nothing; guarantees nothrow;
    public int availableProcessors() { return 1; }
}
