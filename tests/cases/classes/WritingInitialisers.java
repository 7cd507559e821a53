// A use of a class counts an initialiser that writes the state of another class.
import java.util.ArrayList;
import java.util.List;

class Registry {
    static int count;
    static int other;
    static final int[] SLOTS = new int[4];
    static final List<Object> ALL = new ArrayList<>();
    static final Registry INSTANCE = new Registry();
    int hits;

    static void register() { count++; }

    void hit() { hits++; }
}

class ByCall {
    static int id;

    static { Registry.register(); }
}

class ByCallChild extends ByCall { }

class ByUse {
    static int id = ByCall.id;
}

class ByList {
    static int id;

    static { Registry.ALL.add("plugin"); }
}

class ByArray {
    static int id;

    static { Registry.SLOTS[0] = 1; }
}

class ByObject {
    static int id;

    static { Registry.INSTANCE.hit(); }
}

class ByCallback {
    static int id;

    static { List.of("a").forEach(name -> Registry.count++); }
}

class KeepsToItself {
    static final List<Object> MINE = new ArrayList<>();
    static final Registry PRIVATE = new Registry();
    static int id = Registry.count;

    static {
        Runnable later = () -> Registry.count++;
        MINE.add(later);
        MINE.add(Registry.INSTANCE);
        PRIVATE.hit();
    }
}

class WritingInitialisers {
    //@ ensures Registry.count == \old(Registry.count);
    static int call() { return ByCall.id; } //~ failed postcondition

    //@ ensures Registry.other == \old(Registry.other);
    static int callSparesOthers() { return ByCall.id; } //~ proved

    //@ assignable \nothing;
    static Object child() { return new ByCallChild(); } //~ failed frame

    //@ assignable \nothing;
    static int use() { return ByUse.id; } //~ failed frame

    //@ ensures Registry.ALL.size() == \old(Registry.ALL.size());
    static int list() { return ByList.id; } //~ failed postcondition

    //@ assignable \nothing;
    static int array() { return ByArray.id; } //~ failed frame

    //@ assignable \nothing;
    static int object() { return ByObject.id; } //~ failed frame

    //@ assignable \nothing;
    static int callback() { return ByCallback.id; } //~ failed frame

    //@ assignable \nothing;
    static int quiet() { return KeepsToItself.id; } //~ proved

    private static int far(int depth) { return depth <= 0 ? ByCall.id : far(depth - 1); }

    //@ ensures Registry.count == \old(Registry.count);
    static int notFollowed(int depth) { return far(depth); } //~ failed postcondition

    private static int odd(int depth) { return depth <= 0 ? 0 : even(depth - 1); }

    private static int even(int depth) { return depth == 100 ? ByCall.id : odd(depth - 1); }

    //@ ensures Registry.count == \old(Registry.count);
    static int onlyDeepWithin() { return odd(201); } //~ unknown limit

    //@ guarantees strong;
    static void thenThrow() { //~ failed strong
        if (ByCall.id == 0) throw new IllegalStateException();
    }
}

class Initialised {
    static int id;

    static { Registry.count++; }

    // Its own code runs only once the initialiser has.
    //@ assignable \nothing;
    static int id() { return id; } //~ proved

    class Inner {
        //@ assignable \nothing;
        int id() { return id; } //~ proved
    }

    static class Nested {
        //@ assignable \nothing;
        int id() { return id; } //~ failed frame
    }
}
