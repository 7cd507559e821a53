// nothrow: every call that meets the precondition returns normally.
class Cell {
    int val;
}

class Swap {
    // `a.val |-> ?x` owns that field and names its value. `**` says that the cells are distinct.
    /*@ requires a.val |-> ?x ** b.val |-> ?y;
      @ ensures  a.val |-> y ** b.val |-> x;
      @ guarantees nothrow;
      @*/
    static void swap(Cell a, Cell b) {
        int t = a.val;
        a.val = b.val;
        b.val = t;
    }

    // A call takes only the cells that it asks for. The third keeps its value.
    /*@ requires a.val |-> ?x ** b.val |-> ?y ** c.val |-> ?z;
      @ ensures  a.val |-> y ** b.val |-> z ** c.val |-> x;
      @ guarantees nothrow;
      @*/
    static void rotate(Cell a, Cell b, Cell c) {
        swap(a, b);
        swap(b, c);
    }
}
