// `\forall*` owns a location, or an instance of a predicate, for each value in a range.
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;

final class Families {
    static final class Cell {
        int value;
    }

    static final class Link {
        Link next;

        Link(Link next) { this.next = next; }
    }

    /*@ predicate chain(Link l, int n) = l == null && n == 0
      @                               || l::Link(?next) ** chain(next, n - 1)
      @     inv n >= 0;
      @*/

    /*@ requires a[*] |-> _ ** (\forall* int k; 0 <= k < a.length; a[k].value |-> _);
      @ requires 0 <= i < j < a.length;
      @ ensures \result == 1;
      @*/
    static int apart(Cell[] a, int i, int j) { //~ proved
        a[i].value = 1;
        a[j].value = 2;
        return a[i].value;
    }

    /*@ requires a[*] |-> _ ** (\forall* int k; 1 <= k < a.length; a[k].value |-> _);
      @ requires a.length > 0 && a[0] != null;
      @*/
    static void outside(Cell[] a) { a[0].value = 0; } //~ failed permission

    /*@ requires a[*] |-> _ ** (\forall* int k; 0 <= k < a.length; a[k].value |-> _);
      @ ensures a[*] |-> _ ** (\forall* int k; 0 <= k < a.length; a[k].value |-> k);
      @*/
    static void number(Cell[] a) { //~ proved
        //@ loop_invariant 0 <= i <= a.length && (\forall int k; 0 <= k < i; a[k].value == k);
        for (int i = 0; i < a.length; i++) a[i].value = i;
    }

    /*@ requires a[*] |-> _ ** (\forall* int k; 0 <= k < a.length; a[k].value |-> _);
      @ requires 0 <= i < a.length && 0 <= j < a.length;
      @ ensures a[*] |-> _ ** (\forall* int k; 0 <= k < a.length; a[k].value |-> _);
      @*/
    static void swap(Cell[] a, int i, int j) { //~ proved
        Cell first = a[i];
        a[i] = a[j];
        a[j] = first;
    }

    /*@ requires a[*] |-> _ ** (\forall* int k; 0 <= k < a.length; a[k].value |-> _);
      @ requires 0 <= i < a.length && 0 <= j < a.length;
      @ ensures a[*] |-> _ ** (\forall* int k; 0 <= k < a.length; a[k].value |-> _);
      @*/
    static void share(Cell[] a, int i, int j) { a[i] = a[j]; } //~ failed postcondition

    /*@ requires emp ** n >= 0;
      @ ensures \result[*] |-> _ ** \result.length == n
      @     ** (\forall* int k; 0 <= k < n; \result[k].value |-> 0);
      @*/
    static Cell[] make(int n) { //~ proved
        Cell[] a = new Cell[n];
        //@ loop_invariant a[*] |-> _ ** 0 <= i <= n;
        //@ loop_invariant (\forall* int k; 0 <= k < i; a[k].value |-> 0);
        for (int i = 0; i < n; i++) a[i] = new Cell();
        return a;
    }

    /*@ requires emp ** n >= 0;
      @ ensures \result[*] |-> _ ** (\forall* int k; 0 <= k < n; \result[k].value |-> _);
      @*/
    static Cell[] makeOne(int n) { //~ failed postcondition
        Cell[] a = new Cell[n];
        Cell only = new Cell();
        //@ loop_invariant 0 <= i <= n && (\forall int k; 0 <= k < i; a[k] == only);
        for (int i = 0; i < n; i++) a[i] = only;
        return a;
    }

    //@ requires c.value |-> _; ensures c.value |-> 0;
    static void reset(Cell c) { c.value = 0; } //~ proved

    //@ requires c.value |-> _; ensures emp;
    static void drop(Cell c) { } //~ proved

    /*@ requires a[*] |-> _ ** (\forall* int k; 0 <= k < a.length; a[k].value |-> _);
      @ ensures a[*] |-> _ ** (\forall* int k; 0 <= k < a.length; a[k].value |-> 0);
      @*/
    static void resetEach(Cell[] a) { //~ proved
        //@ loop_invariant 0 <= i <= a.length && (\forall int k; 0 <= k < i; a[k].value == 0);
        for (int i = 0; i < a.length; i++) reset(a[i]);
    }

    //@ requires a[*] |-> _ ** (\forall* int k; 0 <= k < a.length; a[k].value |-> _);
    static void dropEach(Cell[] a) { //~ failed loop-invariant
        for (int i = 0; i < a.length; i++) drop(a[i]);
    }

    /*@ requires a[*] |-> _ ** (\forall* int k; 0 <= k < a.length; a[k].value |-> _);
      @ requires 0 <= i < a.length && 0 <= j < a.length;
      @*/
    static void useAfterDrop(Cell[] a, int i, int j) { //~ failed permission
        drop(a[i]);
        a[j].value = 1;
    }

    /*@ requires a[*] |-> _ ** (\forall* int k; 0 <= k < n; a[k].value |-> _) ** n <= a.length;
      @ ensures a[*] |-> _ ** (\forall* int k; 0 <= k < n; a[k].value |-> _);
      @ ensures (\forall int k; 0 <= k < a.length; a[k] == \old(a[k]));
      @*/
    static void touchFront(Cell[] a, int n) { if (n > 0) a[0].value = 9; } //~ proved

    /*@ requires a[*] |-> _ ** (\forall* int k; 0 <= k < a.length; a[k].value |-> 1);
      @ requires a.length == 3;
      @ ensures \result == 1;
      @*/
    static int keepsTheRest(Cell[] a) { //~ proved
        touchFront(a, 2);
        return a[2].value;
    }

    /*@ requires a[*] |-> _ ** (\forall* int k; 0 <= k < a.length; a[k].value |-> 1);
      @ requires a.length == 3;
      @ ensures \result == 1;
      @*/
    static int forgetsThePart(Cell[] a) { //~ failed postcondition
        touchFront(a, 2);
        return a[1].value;
    }

    //@ ensures \result == 0;
    static int fromOpenCaller() { //~ failed postcondition
        Cell cell = new Cell();
        touchFront(new Cell[] {cell}, 1);
        return cell.value;
    }

    //@ ensures true;
    static void twiceFromOpenCaller() { //~ failed precondition
        Cell cell = new Cell();
        touchFront(new Cell[] {cell, cell}, 2);
    }

    /*@ requires m[*] |-> _ ** (\forall* int r; 0 <= r < m.length; m[r][*] |-> _);
      @ requires m.length > 1 && m[0].length > 0 && m[1].length > 0;
      @ ensures \result == 1;
      @*/
    static int rows(int[][] m) { //~ proved
        m[0][0] = 1;
        m[1][0] = 2;
        return m[0][0];
    }

    /*@ requires list != null && list.size() > 1;
      @ requires (\forall* int k; 0 <= k < list.size(); list.get(k).value |-> _);
      @ ensures \result == 1; signals (ClassCastException) true;
      @*/
    static int ofList(ArrayList<Cell> list) { //~ proved
        list.get(0).value = 1;
        list.get(1).value = 2;
        return list.get(0).value;
    }

    /*@ requires a[*] |-> _ ** (\forall* int k; 0 <= k < a.length; chain(a[k], _));
      @ requires 0 <= i < a.length;
      @ ensures a[*] |-> _ ** (\forall* int k; 0 <= k < a.length; chain(a[k], _));
      @*/
    static void push(Link[] a, int i) { a[i] = new Link(a[i]); } //~ proved

    /*@ requires a[*] |-> _ ** (\forall* int k; 0 <= k < a.length; chain(a[k], _));
      @ requires 0 <= i < a.length && 0 <= j < a.length;
      @ ensures a[*] |-> _ ** (\forall* int k; 0 <= k < a.length; chain(a[k], _));
      @*/
    static void move(Link[] a, int i, int j) { //~ proved
        Link first = a[i];
        if (first == null) return;
        a[i] = first.next;
        first.next = a[j];
        a[j] = first;
    }

    /*@ requires a[*] |-> _ ** (\forall* int k; 0 <= k < a.length; chain(a[k], _));
      @ requires 0 <= i < a.length && 0 <= j < a.length;
      @ ensures a[*] |-> _ ** (\forall* int k; 0 <= k < a.length; chain(a[k], _));
      @*/
    static void shareTail(Link[] a, int i, int j) { a[i] = new Link(a[j]); } //~ failed

    /*@ requires a[*] |-> _ ** (\forall* int k; 0 <= k < a.length; chain(a[k], 2));
      @ requires 0 <= i < a.length;
      @ ensures a[*] |-> _ ** (\forall* int k; 0 <= k < a.length; chain(a[k], 2));
      @*/
    static void lengthen(Link[] a, int i) { a[i] = new Link(a[i]); } //~ failed postcondition

    /*@ requires a[*] |-> _ ** (\forall* int k; 0 <= k < a.length; chain(a[k], _));
      @ ensures a[*] |-> _ ** (\forall* int k; 0 <= k < a.length; chain(a[k], ?n) && n == 0);
      @*/
    static void claimEmpty(Link[] a) { } //~ failed postcondition

    //@ predicate all(Cell[] a) = (\forall* int k; 0 <= k < a.length; a[k].value |-> _);
    //@ requires all(a);
    static void inPredicate(Cell[] a) { } //~ unknown unsupported

    static final class Counters {
        private final Map<String, Cell> cells = new HashMap<>();

        /*@ invariant cells.theSize |-> _ ** cells.theVersion |-> _
          @     ** (\forall* String k; cells.containsKey(k); cells.get(k).value |-> _);
          @*/

        Counters() { } //~ proved

        //@ requires name != null; ensures cells.get(name).value == 1;
        void set(String name) { //~ proved
            if (!cells.containsKey(name)) cells.put(name, new Cell());
            cells.get(name).value = 1;
        }

        //@ requires name != null && other != null && cells.containsKey(other);
        void alias(String name, String other) { //~ failed invariant
            cells.put(name, cells.get(other));
        }

        //@ requires name != null && cell != null;
        void adopt(String name, Cell cell) { cells.put(name, cell); } //~ failed invariant
    }
}
