// Calls that lead back, calls in contracts, and objects that are not yet finished.
import java.util.ArrayList;
import java.util.List;

class Part {
    int weight;
    //@ invariant weight >= 0;

    //@ ensures weight == 0;
    Part() {} //~ proved

    //@ normal_behavior ensures \result == weight;
    /*@ pure @*/ int weight() { return weight; } //~ proved

    //@ normal_behavior ensures \result >= 0;
    /*@ pure @*/ int bound() { return weight; } //~ proved

    /*@ pure @*/ int kind() { return 1; } //~ proved
}

class Gear extends Part {
    /*@ pure @*/ int kind() { return super.kind() + 1; } //~ proved

    //@ ensures \result == kind();
    int ownKind() { return kind(); } //~ proved

    //@ ensures \result == kind();
    int inheritedKind() { return super.kind(); } //~ failed postcondition

    //@ ensures \result == super.kind();
    int kindAsInherited() { return kind(); } //~ unknown unsupported
}

class Calls {
    int count;
    static final int[] TABLE = {1, 2};

    //@ requires p != null && \invariant_for(p); ensures p.bound() >= 0;
    static void withInvariant(Part p) {} //~ proved

    //@ requires p != null; ensures p.bound() >= 0;
    static void withoutInvariant(Part p) {} //~ failed postcondition

    //@ requires p != null; ensures p.kind() == 1;
    static void ignoresOverride(Part p) {} //~ failed postcondition

    //@ requires p != null && q != null && \invariant_for(p) && p != q; ensures \invariant_for(p);
    static /*@ helper @*/ void spoilsAnother(Part p, Part q) { q.weight = -1; } //~ proved

    //@ requires p != null && q != null && \invariant_for(p); ensures \invariant_for(p);
    static void spoilsAlias(Part p, Part q) { q.weight = -1; } //~ failed postcondition

    //@ ensures \result == 1;
    static int tableMayChange() { return TABLE[0]; } //~ failed postcondition|exception

    //@ ensures \result == n;
    static int parameterIsOld(int n) { n++; return n; } //~ failed postcondition

    private void countDown(int n) { if (n > 0) { countDown(n - 1); if (n == 40) count++; } }

    //@ ensures count == \old(count); signals (Throwable) true;
    void deepWrite(int n) { countDown(n); } //~ unknown limit

    //@ ensures \fresh(\result);
    static int[] copied(int[] a) { return a == null ? new int[0] : a.clone(); } //~ proved

    //@ ensures \fresh(\result);
    static int[] sometimesCopied(int[] a) { return a == null ? new int[0] : a; } //~ failed postcondition

    //@ ensures \result;
    static boolean resultsDiffer() { return copied(null) != copied(null); } //~ proved

    //@ ensures \result != null;
    static int[] some() { return TABLE; } //~ proved

    //@ ensures \result;
    static boolean resultsMayAgree() { return some() != some(); } //~ failed postcondition

    //@ requires a != null && b != null; ensures a.size() == \old(a.size()); signals (Throwable) true;
    static void listAlias(List<String> a, List<String> b) { b.add(""); } //~ failed postcondition

    //@ ensures \result == 1; signals (Throwable) true;
    static int throughView() { //~ failed postcondition
        List<String> list = new ArrayList<>();
        list.add("");
        list.subList(0, 1).clear();
        return list.size();
    }

    //@ ensures \result == 1; signals (Throwable) true;
    static int throughArrayView() { //~ failed postcondition
        Integer[] a = {1};
        java.util.Arrays.asList(a).set(0, 2);
        return a[0];
    }

    //@ ensures \result == 0;
    static int copiesOver() { int[] a = {0}; System.arraycopy(new int[] {1}, 0, a, 0, 1); return a[0]; } //~ failed postcondition

    static class Carrying extends RuntimeException { int[] load; }

    //@ requires e != null && e.load != null && e.load.length > 0; signals (Carrying) true;
    static void unload(Carrying e) { e.load[0] = 1; } //~ proved

    //@ ensures \result == 0; signals (Throwable) true;
    static int escapesInException() { //~ failed postcondition
        int[] mine = {0};
        Carrying e = new Carrying();
        e.load = mine;
        unload(e);
        return mine[0];
    }

    class Inner {
        //@ ensures true;
        void touch() { count++; } //~ proved
    }

    //@ ensures \result == 0;
    static int escapesAsOuter() { Calls c = new Calls(); c.new Inner().touch(); return c.count; } //~ failed postcondition

    //@ requires e != null; guarantees strong;
    static void suppressesInOld(RuntimeException e) { //~ failed strong
        try (AutoCloseable c = () -> { throw new IllegalStateException(); }) { throw e; } catch (RuntimeException r) { throw r; } catch (Exception other) {}
    }

    //@ ensures \result;
    static boolean textIsShared(String s) { return s == null || !s.equals("a") || s == "a"; } //~ failed postcondition
}

class Leaky {
    static Leaky last;
    final int value;
    final int[] slots = new int[1];

    //@ ensures value == 1;
    Leaky() { value = 1; } //~ proved

    //@ normal_behavior ensures \result == value; assignable \nothing;
    int peek() { return value; } //~ proved

    int seen;

    //@ ensures seen == value;
    Leaky(int n) { seen = peek(); value = n; } //~ failed postcondition

    /*@ pure @*/ int read() { return value; } //~ proved

    //@ ensures seen == read();
    Leaky(short n) { seen = read(); value = n; } //~ failed postcondition

    //@ ensures value == 0;
    Leaky(byte n) { //~ failed postcondition
        //@ ensures true;
        { value = n; }
    }

    //@ ensures value == 0;
    Leaky(char n) { this(); } //~ failed postcondition

    //@ ensures value == 0;
    Leaky(long n) { //~ failed postcondition
        //@ ensures true;
        { seen = 1; last = this; Calls.some(); value = 1; }
    }
}

class Constructed {
    int a, b;

    //@ assignable \nothing; ensures a == 1;
    Constructed() { a = 1; b = 2; } //~ proved

    //@ ensures \result == 0;
    static int unmentionedField() { return new Constructed().b; } //~ failed postcondition

    //@ assignable \nothing; ensures \fresh(\result);
    static Constructed make() { return new Constructed(); } //~ proved

    //@ requires c != null; ensures \result == \old(c.a);
    static int keepsOld(Constructed c) { make().a = 5; return c.a; } //~ proved
}

interface Sized {
    //@ instance invariant size() >= 0;

    /*@ pure @*/ int size();

    //@ ensures true;
    void shrink();
}

class Shrinking implements Sized { //~ proved
    int n;

    public int size() { return n; } //~ proved

    public void shrink() { n--; } //~ failed invariant
}

class Sunken implements Sized { //~ failed invariant
    public int size() { return -1; } //~ failed vacuous

    public void shrink() {} //~ failed vacuous
}

abstract class Cache {
    //@ model int entries;

    //@ assignable \everything; ensures entries == \old(entries) + 1;
    abstract void add();

    //@ ensures entries == \old(entries) + 2;
    void addTwo() { add(); add(); } //~ proved

    //@ ensures false;
    void addsNonsense() { add(); } //~ failed postcondition
}

class Store {
    private int n;
    //@ public model int size;
    //@ private represents size = n;

    //@ requires size < 9; assignable \everything; ensures size == \old(size) + 1;
    void put() { n++; } //~ proved
}

interface Bag {
    //@ instance model int size;

    //@ assignable size; ensures size == \old(size) + 1;
    void put();

    //@ assignable \nothing; ensures size == 0;
    void pretend();
}

class BagUser {
    int own;

    //@ requires b != null; ensures b.size == \old(b.size) + 1;
    void fills(Bag b) { b.put(); } //~ proved

    //@ requires b != null; ensures false;
    void fillsNonsense(Bag b) { b.put(); } //~ failed postcondition

    //@ requires b != null; guarantees strong;
    void fillsThenThrows(Bag b) { b.put(); throw new IllegalStateException(); } //~ failed strong

    //@ requires b != null; assignable \nothing;
    void fillsUnframed(Bag b) { b.put(); } //~ failed frame

    //@ requires b != null; ensures b.size == \old(b.size);
    void fillsInLoop(Bag b, int n) { while (n-- > 0) b.put(); } //~ failed postcondition
}
