// Under `--require`, invariants are inferred. One that some code can break must not be used.
//~ options: --require nothrow
class Bounded {
    private final int[] slots = new int[4];
    private int used;

    public void add(int n) { if (used < slots.length) slots[used++] = n; } //~ proved
}

class BrokenByReset {
    private final int[] slots = new int[4];
    private int used;

    public void add(int n) { if (used < slots.length) slots[used++] = n; } //~ failed exception

    public void reset(int n) { used = n; }
}

class BrokenInAnother {
    private final int[] slots = new int[4];
    private int used;

    public void add(int n) { if (used < slots.length) slots[used++] = n; } //~ failed exception

    public void spoil(BrokenInAnother other) { if (other != null && other != this) other.used = -1; }
}

class BrokenByLambda {
    private final int[] slots = new int[4];
    private int used;

    public void add(int n) { if (used < slots.length) slots[used++] = n; } //~ failed exception

    public Runnable spoiler() { return () -> used--; }
}

class BrokenByInner {
    private final int[] slots = new int[4];
    private int used;

    public void add(int n) { if (used < slots.length) slots[used++] = n; } //~ failed exception

    public class Spoiler { public void spoil() { used--; } }
}

class BrokenByFactory {
    private final int[] slots = new int[4];
    private int used;

    public void add(int n) { if (used < slots.length) slots[used++] = n; } //~ failed exception

    public static BrokenByFactory make() { BrokenByFactory b = new BrokenByFactory(); b.used = -1; return b; }
}

class BrokenByAnyone {
    private final int[] slots = new int[4];
    public int used;

    public void add(int n) { if (used < slots.length) slots[used++] = n; } //~ failed exception
}

class BrokenByOverflow {
    private int turns;

    public void turn() { turns++; }

    public int[] history() { return new int[turns]; } //~ failed exception
}

class BrokenMeanwhile {
    private final int[] slots = new int[4];
    private int used;

    public void add(int n) { if (used < slots.length) slots[used++] = n; } //~ failed exception

    public void spoil() { used = -1; add(1); used = 0; } //~ failed exception
}

class BrokenInLoop {
    private final int[] slots = new int[4];
    private int used;

    public void add(int n) { if (used < slots.length) slots[used++] = n; } //~ failed exception

    public static void spoil(BrokenInLoop[] all) {
        for (int i = 0; all != null && i < all.length; i++) if (all[i] != null) all[i].used = -1;
    }
}

class BrokenInNewObjects {
    private final int[] slots = new int[4];
    private int used;
    static BrokenInNewObjects last;

    public void add(int n) { if (used < slots.length) slots[used++] = n; } //~ failed exception

    public static void spoil(int n) {
        for (int i = 0; i < n; i++) { BrokenInNewObjects b = new BrokenInNewObjects(); b.used = -1; last = b; }
    }
}

class KeptInNewObjects {
    private final int[] slots = new int[4];
    private int used;
    static KeptInNewObjects last;

    public void add(int n) { if (used < slots.length) slots[used++] = n; } //~ proved

    public static void fill(int n) {
        for (int i = 0; i < n; i++) if (i > 2) { KeptInNewObjects k = new KeptInNewObjects(); k.used = 1; last = k; }
    }
}

class BrokenByMethodReference {
    private final int[] slots = new int[4];
    private int used;

    public void add(int n) { if (used < slots.length) slots[used++] = n; } //~ failed exception

    private void drop() { used--; }

    public Runnable dropper() { return this::drop; }
}

class BrokenByRecursion {
    private final int[] slots = new int[4];
    private int used;

    public void add(int n) { if (used < slots.length) slots[used++] = n; } //~ failed exception

    private void sink(int n) { if (n > 0) sink(n - 1); if (n == 50) used = -1; }

    public void spoil(int n) { sink(n); }
}

class BrokenByConstructor {
    private Object held = "";

    public BrokenByConstructor() {}

    public BrokenByConstructor(Object given) { held = given; }

    public boolean isText() { return held.getClass() == String.class; } //~ failed exception
}
