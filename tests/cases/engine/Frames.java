// Aliasing and `assignable`, for the callee and for its callers.
class Cell {
    int value;
    int other;
    Cell next;
    static int made;
}

class Frames {
    //@ requires a != null && b != null && a != b;
    //@ ensures a.value == 1;
    static void apart(Cell a, Cell b) { a.value = 1; b.value = 2; } //~ proved

    //@ requires a != null && b != null;
    //@ ensures a.value == 1;
    static void aliased(Cell a, Cell b) { a.value = 1; b.value = 2; } //~ failed postcondition

    //@ requires a != null;
    //@ assignable a.value;
    //@ ensures a.value == v;
    static void set(Cell a, int v) { a.value = v; } //~ proved

    //@ requires a != null && b != null;
    //@ ensures b.other == \old(b.other) && Cell.made == \old(Cell.made);
    static void keepsOtherFields(Cell a, Cell b) { set(a, 3); } //~ proved

    //@ requires a != null && b != null;
    //@ ensures b.value == \old(b.value);
    static void forgetsAlias(Cell a, Cell b) { set(a, 3); } //~ failed postcondition

    //@ requires a != null && a.next != null && b != null;
    //@ assignable a.next, a.next.value;
    static void namesOldNext(Cell a, Cell b) { a.next.value = 1; a.next = b; } //~ proved

    //@ requires a != null && a.next != null && b != null;
    //@ assignable a.next, a.next.value;
    static void writesNewNext(Cell a, Cell b) { a.next = b; a.next.value = 1; } //~ failed frame

    //@ requires a != null;
    //@ assignable \nothing;
    static void restores(Cell a) { a.value++; new Cell().value = 1; a.value--; } //~ proved

    //@ requires a != null;
    //@ assignable \nothing;
    //@ signals_only ArithmeticException;
    static void restoresLate(Cell a, int n) { a.value++; n = 1 / n; a.value--; } //~ failed frame

    //@ requires a != null;
    //@ assignable a.*;
    static void allFields(Cell a) { a.value = 1; a.next = null; } //~ proved

    //@ requires a != null;
    //@ assignable a.*;
    static void allFieldsAndStatic(Cell a) { a.value = 1; Cell.made++; } //~ failed frame

    //@ requires a != null && 0 <= i && i < a.length - 1;
    //@ assignable a[i .. i + 1];
    static void pair(int[] a, int i) { a[i] = 0; a[i + 1] = 0; } //~ proved

    //@ requires a != null && 0 <= i && i < a.length - 2;
    //@ assignable a[i .. i + 1];
    static void beyond(int[] a, int i) { a[i + 2] = 0; } //~ failed frame

    //@ requires a != null && a.length > 3;
    //@ ensures a[2] == \old(a[2]);
    static void afterPair(int[] a) { pair(a, 0); } //~ proved

    //@ requires a != null && a.length > 3;
    //@ ensures a[1] == \old(a[1]);
    static void withinPair(int[] a) { pair(a, 0); } //~ failed postcondition

    //@ ensures true;
    static void anything() { Cell.made++; }

    //@ ensures \result == 0;
    static int keepsHidden() { Cell c = new Cell(); anything(); return c.value; } //~ proved

    static Cell shared;

    //@ ensures \result == 0;
    static int losesPublished() { //~ failed postcondition
        Cell c = new Cell();
        Cell holder = new Cell();
        shared = holder;
        holder.next = c;
        anything();
        return c.value;
    }

    /*@ requires a != null && up; assignable a.value;
      @ also
      @ requires a != null && !up; assignable a.other;
      @*/
    static void either(Cell a, boolean up) { if (up) a.value++; else a.other++; } //~ proved

    //@ requires a != null;
    //@ ensures up ? a.other == \old(a.other) : a.value == \old(a.value);
    static void byCase(Cell a, boolean up) { either(a, up); } //~ proved

    //@ requires a != null;
    //@ assignable a.value;
    static void byOneCase(Cell a, boolean up) { either(a, up); } //~ failed frame

    //@ requires a != null && a.length > 0 && a[0] != null;
    //@ ensures \result instanceof Cell;
    static Object elementHasItsType(Cell[] a) { return a[0]; } //~ proved

    //@ requires a != null && a.length > 1;
    //@ guarantees nothrow;
    static void swap(Object[] a) { Object t = a[0]; a[0] = a[1]; a[1] = t; } //~ proved

    //@ requires a != null && a.length > 1;
    //@ guarantees nothrow;
    static void put(Object[] a, Object x) { a[0] = x; } //~ failed exception

    //@ requires a != null && a.length > 1 && \typeof(a) == \type(Cell[]);
    //@ guarantees nothrow;
    static void putExact(Cell[] a, Cell x) { a[0] = x; } //~ proved

    //@ requires a != null && a.length > 1;
    //@ guarantees nothrow;
    static void putInSubclass(Cell[] a, Cell x) { a[0] = x; } //~ failed exception

    //@ requires a != null && a.length > 0 && b != null && b.length > 0;
    //@ ensures a[0] == \old(a[0]);
    static void covariantAlias(String[] a, Object[] b) { b[0] = null; } //~ failed postcondition

    //@ requires m != null && m.length > 1 && m[0] != null && m[1] != null;
    //@ requires m[0].length > 0 && m[1].length > 0;
    //@ ensures m[0][0] == 1;
    static void sharedRows(int[][] m) { m[0][0] = 1; m[1][0] = 2; } //~ failed postcondition

    //@ ensures \result == 1;
    static int newRows() { int[][] m = new int[2][2]; m[0][0] = 1; m[1][0] = 2; return m[0][0]; } //~ proved

    //@ requires a != null && a.length > 0;
    //@ ensures \result == a[0] && a[0] == \old(a[0]);
    static int copy(int[] a) { int[] b = a.clone(); int r = b[0]; b[0] = 9; return r; } //~ proved
}
