// Classes that the proof for every client must refuse, each beside one that it proves.
// One thread finds no fault, so with `--threads 1` the verdict is the proof's alone.
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.invoke.WrongMethodTypeException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.atomic.AtomicReference;

class Link {
    int value;
    Link next;
}

// The fence releases the parent, but not the later write to its child.
//@ robust;
class Republishes { //~ robust --threads 1 --unbounded => unknown unsupported; robust --calls 1 => failed race
    private final AtomicReference<Link> top = new AtomicReference<>();

    public void put() {
        Link parent = new Link(), child = new Link();
        parent.next = child;
        VarHandle.releaseFence();
        child.value = 1;
        top.setRelease(parent);
        top.setOpaque(parent);
    }

    public int get() {
        Link parent = top.getAcquire();
        return parent == null ? 0 : parent.next.value;
    }
}

//@ robust;
class RepublishesReleased { //~ robust --calls 1 --unbounded => proved
    private final AtomicReference<Link> top = new AtomicReference<>();

    public void put() {
        Link parent = new Link(), child = new Link();
        parent.next = child;
        child.value = 1;
        VarHandle.releaseFence();
        top.setRelease(parent);
        top.setOpaque(parent);
    }

    public int get() {
        Link parent = top.getAcquire();
        return parent == null ? 0 : parent.next.value;
    }
}

//@ robust;
class CountsMessages { //~ robust --threads 1 --unbounded => unknown unsupported; robust --calls 1 => failed race
    private int count;

    public void fail() {
        if (new IllegalStateException("full").getMessage() != null) count++;
    }
}

//@ robust;
class CountsTraces { //~ robust --threads 1 --unbounded => unknown unsupported; robust --calls 1 => failed race
    private static int count;

    private static class Full extends RuntimeException {
        @Override
        public Throwable fillInStackTrace() {
            count++;
            return this;
        }
    }

    public void fail() { throw new Full(); }
}

//@ robust;
class Throws { //~ robust --calls 1 --unbounded => proved
    private final AtomicInteger count = new AtomicInteger();

    public void add(int amount) {
        if (amount < 2) throw new IllegalArgumentException("too small: " + amount);
        count.addAndGet(amount);
    }
}

// On a JVM the initialiser runs after the write, so the count is raced for.
//@ robust;
class InitialisesLate { //~ robust --threads 1 --unbounded => unknown unsupported; robust => unknown unsupported
    private static volatile boolean started;
    private int count;

    private static class Settings {
        static final boolean COUNTS = started;
    }

    public void run() {
        started = true;
        if (Settings.COUNTS) count++;
    }
}

//@ robust;
class InitialisesAlone { //~ robust --calls 1 --unbounded => proved
    private static final String NAME = String.valueOf(1);

    private static class Holder {
        static final AtomicInteger COUNT = new AtomicInteger(NAME.length());
    }

    public int next() { return Holder.COUNT.incrementAndGet(); }
}

//@ robust;
class UpdaterRejects { //~ robust --threads 1 --unbounded => unknown unsupported
    private static final AtomicIntegerFieldUpdater<UpdaterRejects> STATE =
        AtomicIntegerFieldUpdater.newUpdater(UpdaterRejects.class, "state");
    private volatile int state;
    private int failures;

    public void set(int value) {
        try {
            STATE.set(value == 7 ? null : this, value);
        } catch (ClassCastException e) {
            failures++;
        }
    }
}

//@ robust;
class UpdaterAccepts { //~ robust --calls 1 --unbounded => proved
    private static final AtomicIntegerFieldUpdater<UpdaterAccepts> STATE =
        AtomicIntegerFieldUpdater.newUpdater(UpdaterAccepts.class, "state");
    private volatile int state;

    public void set(int value) { STATE.set(this, value); }
}

//@ robust;
class HandleRejects { //~ robust --threads 1 --unbounded => unknown unsupported
    private static final VarHandle STATE;
    private int state;
    private int failures;

    static {
        try {
            STATE = MethodHandles.lookup().findVarHandle(HandleRejects.class, "state", int.class);
        } catch (ReflectiveOperationException e) {
            throw new ExceptionInInitializerError(e);
        }
    }

    public void set(long value) {
        try {
            if (value == 7) STATE.setVolatile(this, value);
        } catch (WrongMethodTypeException e) {
            failures++;
        }
    }
}

enum Lamp {
    RED, GREEN;

    volatile boolean isOn;
}

// The argument may be the constant that the other operation names.
//@ robust;
class CountsLamps { //~ robust --threads 1 --unbounded => unknown unsupported; robust => failed race
    private int count;

    public void light(Lamp lamp) { lamp.isOn = true; }

    public void count() {
        if (Lamp.RED.isOn) count++;
    }
}

//@ robust;
class ReadsLamps { //~ robust --calls 1 --unbounded => proved
    public void light(Lamp lamp) { lamp.isOn = true; }

    public boolean isRed() { return Lamp.RED.isOn; }
}
