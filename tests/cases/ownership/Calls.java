// What a caller keeps and loses across calls, open and closed.
import java.util.Arrays;
import java.util.List;

class Cell {
    int val;
}

class Node {
    int val;
    Node next;
}

class Calls {
    static int counter;

    /*@ predicate list(Node p, int n) = p == null && n == 0 || p::Node(_, ?q) ** list(q, n - 1) inv n >= 0;
      @ predicate zeros(Node p) = p == null || p::Node(0, ?q) ** zeros(q);
      @ predicate buffer(int[] a) = a[*] |-> _;
      @ predicate counting(int n) = Calls.counter |-> n;
      @*/

    //@ requires c.val |-> _;
    static void swallow(Cell c) { c.val = 1; } //~ proved

    //@ requires c.val |-> 0; ensures c.val |-> 0;
    static void keepsWhatWasSwallowed(Cell c) { swallow(c); } //~ failed postcondition

    //@ requires c != null && c.val == 0; ensures c.val == 0;
    static void openCallerRemembers(Cell c) { swallow(c); } //~ failed postcondition

    //@ requires c != null && d != null && d.val == 0; ensures d.val == 0;
    static void openCallerIgnoresAlias(Cell c, Cell d) { swallow(c); } //~ failed postcondition

    //@ requires c != null && d != null && c != d && d.val == 0; ensures d.val == 0;
    static void openCallerKeepsTheRest(Cell c, Cell d) { swallow(c); } //~ proved

    //@ requires c != null; assignable \nothing;
    static void openCallerHidesTheWrite(Cell c) { swallow(c); } //~ failed frame

    //@ requires c.val |-> _; assignable \nothing;
    static void closedHidesTheWrite(Cell c) { c.val++; } //~ failed frame

    //@ requires list(p, _); ensures list(p, _);
    static void scribble(Node p) { if (p != null) p.val = 7; } //~ proved

    //@ requires list(p, ?n) && n > 0; ensures \result == 0;
    static int valueSurvivesCall(Node p) { //~ failed postcondition
        int before = p.val;
        scribble(p);
        return p.val == before ? 0 : 1;
    }

    //@ requires list(p, _); assignable \nothing;
    static void writesInsidePredicate(Node p) { scribble(p); } //~ failed frame

    //@ requires p::Node(3, ?q) ** list(q, _); ensures p::Node(3, q);
    static void headSurvivesCall(Node p) { scribble(p.next); } //~ proved

    //@ requires p != null; assignable p.val;
    static void openWrite(Node p) { p.val = 7; } //~ proved

    //@ requires zeros(p) && p != null; ensures zeros(p);
    static void openCalleeBreaksPredicate(Node p) { openWrite(p); } //~ failed postcondition

    //@ requires zeros(p) && q != null; ensures zeros(p);
    static void openCalleeWritesStranger(Node p, Node q) { openWrite(q); } //~ failed permission

    //@ requires p != null; assignable p.next.val;
    static void openDeepWrite(Node p) { if (p.next != null) p.next.val = 7; } //~ proved

    //@ requires zeros(p) && p != null; ensures zeros(p);
    static void openCalleeWritesDeep(Node p) { openDeepWrite(p); } //~ failed postcondition|permission

    //@ requires p != null; assignable p.*;
    static void openWriteAll(Node p) { p.next = p; } //~ proved

    //@ requires list(p, ?n) && n > 0; ensures list(p, n);
    static void openCalleeMakesRing(Node p) { openWriteAll(p); } //~ failed postcondition

    //@ requires zeros(p); ensures zeros(p);
    static void unknownCode(Node p, Runnable task) { if (task != null) task.run(); } //~ failed permission|exception

    //@ requires zeros(p) && p != null; ensures zeros(p);
    static void lambdaWrites(Node p) { //~ failed postcondition
        Runnable task = () -> p.val = 1;
        task.run();
    }

    //@ ensures \result == c; assignable \nothing;
    static Cell same(Cell c) { return c; } //~ proved

    //@ requires emp && c != null;
    static void adoptsOldResult(Cell c) { same(c).val = 1; } //~ failed permission

    //@ ensures \fresh(\result); assignable \nothing;
    static Cell fresh() { return new Cell(); } //~ proved

    //@ requires emp; ensures \result.val |-> 1;
    static Cell adoptsFreshResult() { Cell c = fresh(); c.val = 1; return c; } //~ proved

    //@ requires emp; ensures \result.val |-> _ ** \result.val |-> _;
    static Cell adoptsTwice() { return same(fresh()); } //~ failed postcondition

    //@ requires buffer(a) && a.length > 0; ensures buffer(a);
    static void dirty(int[] a) { a[0] = 1; } //~ proved

    //@ requires a[*] |-> _ && a.length > 0 && a[0] == 0; ensures a[*] |-> _ && a[0] == 0;
    static void elementSurvivesCall(int[] a) { dirty(a); } //~ failed postcondition

    //@ requires counting(_); ensures counting(_);
    static void count() { counter++; } //~ proved

    //@ requires Calls.counter |-> 0; ensures Calls.counter |-> 0;
    static void staticSurvivesCall() { count(); } //~ failed postcondition

    //@ requires emp;
    static void staticIsFree() { counter++; } //~ failed permission

    //@ requires a[*] |-> _ ** b[*] |-> _; ensures a[*] |-> _ ** b[*] |-> _ && a != b;
    static void apart(Object[] a, String[] b) {} //~ proved

    //@ requires b[*] |-> _;
    static void oneArrayTwice(String[] b) { apart(b, b); } //~ failed precondition

    //@ requires b != null;
    static void openOneArrayTwice(String[] b) { apart(b, b); } //~ failed precondition

    //@ requires emp && a != null;
    static void fillsStranger(int[] a) { Arrays.fill(a, 0); } //~ failed permission

    //@ requires a[*] |-> _ && b != null && a.length == 1 && b.length == 1;
    static void copiesToStranger(int[] a, int[] b) { System.arraycopy(a, 0, b, 0, 1); } //~ failed permission

    //@ requires emp && a != null;
    static void readsStranger(int[] a) { for (int item : a) {} } //~ failed permission

    //@ requires emp && text != null;
    static void appendsToStranger(StringBuilder text) { text.append("x"); } //~ failed permission

    //@ requires emp && items != null; signals_only RuntimeException;
    static void clearsStranger(List<String> items) { items.clear(); } //~ failed permission

    //@ requires a[*] |-> _; ensures a[*] |-> _ ** \result[*] |-> _;
    static int[] cloned(int[] a) { return a.clone(); } //~ proved

    //@ requires a[*] |-> _ && a.length > 0; ensures \result[*] |-> _;
    static int[] rowOfClone(int[][] a) { return a.clone()[0]; } //~ failed postcondition

    /*@ requires c.val |-> 0; ensures c.val |-> 1;
      @ also requires c.val |-> 1; ensures c.val |-> 0;
      @*/
    static void toggle(Cell c) { c.val = 1 - c.val; } //~ proved

    //@ requires c.val |-> ?x && 0 <= x && x <= 1; ensures c.val |-> 1 - x;
    static void eitherCase(Cell c) { toggle(c); } //~ proved

    //@ requires c.val |-> ?x && 0 <= x && x <= 1; ensures c.val |-> 1;
    static void firstCaseOnly(Cell c) { toggle(c); } //~ failed postcondition

    //@ requires c.val |-> ?x && 0 <= x && x <= 2;
    static void noCase(Cell c) { toggle(c); } //~ failed precondition

    //@ requires c.val |-> _ ** d.val |-> _; ensures c.val |-> _;
    static void parameterMeansItsEntryValue(Cell c, Cell d) { swallow(c); c = d; } //~ failed postcondition

    //@ requires c.val |-> _ || d.val |-> _;
    static void eitherCell(Cell c, Cell d) { if (c != null) c.val = 1; } //~ failed permission

    //@ requires c.val |-> _ ** d.val |-> 0; ensures d.val |-> 0;
    static void chosenCell(Cell c, Cell d, boolean which) { (which ? c : d).val = 1; } //~ failed postcondition

    //@ requires c.val |-> _ ** d.val |-> 0; ensures d.val |-> 0;
    static void chosenHandOver(Cell c, Cell d, boolean which) { swallow(which ? c : d); } //~ failed postcondition

    //@ requires emp && c != null; ensures c.val == \old(c.val);
    static void contractReadsStranger(Cell c) {} //~ failed permission

    //@ requires list(p, ?n); ensures \fresh(\result) || \result == null;
    static Node oldNodeIsFresh(Node p) { scribble(p); return p == null ? null : p.next; } //~ failed postcondition

    //@ requires list(p, ?n) && n > 0; ensures list(p, _) && \result;
    static boolean newNodeIsNotInList(Node p) { //~ proved
        Node node = new Node();
        return p.next != node;
    }

    //@ requires list(a, ?n) ** list(b, ?m); ensures list(\result, n + m);
    static Node append(Node a, Node b) { //~ proved
        if (a == null) return b;
        a.next = append(a.next, b);
        return a;
    }

    //@ requires list(p, 1); ensures \result;
    static boolean appendedNodeIsNotInList(Node p) { //~ failed postcondition
        Node node = new Node();
        return append(p, node).next != node;
    }

    //@ requires list(p, 1); ensures \fresh(\result);
    static Node mixedListIsFresh(Node p) { return append(new Node(), p).next; } //~ failed postcondition
}
