// What the explorer must not take for harmless: the class of a number, the moment of a class
// initialiser, and a handle's arguments. Each has a twin that is in order.
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.concurrent.atomic.AtomicReference;

//@ linearizable;
class ShowsWiderBox { //~ linearize => failed linearizability
    private final AtomicReference<Object> value = new AtomicReference<>(1);

    public void refresh() {
        value.set(1L);
        value.set(1);
    }

    public Object get() { return value.get(); }
}

//@ linearizable;
class ShowsSameBox { //~ linearize => bounded
    private final AtomicReference<Object> value = new AtomicReference<>(1000L);

    public void refresh() { value.set(1000L); }

    public Object get() { return value.get(); }
}

// On a JVM the initialiser runs after the write, and then the count can be lost.
//@ linearizable;
class ReadsFlagEarly { //~ linearize => unknown unsupported
    private static volatile boolean started;
    private int count;

    private static class Settings {
        static final boolean COUNTS = started;
    }

    public int next() {
        started = true;
        return Settings.COUNTS ? ++count : 0;
    }
}

//@ linearizable;
class WritesFlagEarly { //~ linearize => unknown unsupported
    private static volatile boolean loaded;

    private static class Plugin {
        static { loaded = true; }

        static void load() { }
    }

    public void load() { Plugin.load(); }

    public boolean isLoaded() { return loaded; }
}

//@ linearizable;
class ReadsSettingEarly { //~ linearize => bounded
    private static int size = 2;

    private static class Table {
        static int length = size;
    }

    public synchronized int grow() { return Table.length += size; }
}

class Handled {
    static final VarHandle COUNT, NAME;
    static final VarHandle INTS = MethodHandles.arrayElementVarHandle(int[].class);
    int count;
    String name;

    static {
        try {
            COUNT = MethodHandles.lookup().findVarHandle(Handled.class, "count", int.class);
            NAME = MethodHandles.lookup().findVarHandle(Handled.class, "name", String.class);
        } catch (ReflectiveOperationException e) {
            throw new ExceptionInInitializerError(e);
        }
    }
}

//@ linearizable;
class Narrows extends Handled { //~ linearize => unknown unsupported
    public void set(long value) { COUNT.setVolatile(this, value); }
}

//@ linearizable;
class PassesTooMany extends Handled { //~ linearize => unknown unsupported
    public void set(int value) { COUNT.setVolatile(this, 0, value); }
}

//@ linearizable;
class ExpectsOtherClass extends Handled { //~ linearize => unknown unsupported
    public boolean set(Integer old) { return NAME.compareAndSet(this, old, "a"); }
}

//@ linearizable;
class IndexesOtherArray extends Handled { //~ linearize => unknown unsupported
    private final long[] counts = new long[1];

    public void set(int value) { INTS.setVolatile(counts, 0, value); }
}

//@ linearizable;
class Widens extends Handled { //~ linearize => bounded
    private final int[] counts = new int[1];

    public void set(short value) { COUNT.setVolatile(this, value); }

    public void put(char value) { INTS.setVolatile(counts, 0, value); }
}
