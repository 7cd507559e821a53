// An item that a contract says is not null is an object that exists, so a loop cannot have made it.
final class NodeSequence {
    static final class Node { Node next; }

    Node first;
    int size;
    //@ ghost \seq nodes;

    /*@ requires 0 <= n < size && size == nodes.length && first == nodes[0];
      @ requires (\forall int i; 0 <= i < size; (Node) nodes[i] != null);
      @ requires (\forall int i, j; 0 <= i && j == i + 1 && j < size; ((Node) nodes[i]).next == nodes[j]);
      @ ensures \result == nodes[n];
      @*/
    Node walk(int n) { //~ proved
        Node at = first;
        //@ loop_invariant 0 <= i <= n && at == nodes[i];
        for (int i = 0; i < n; i++) at = at.next;
        return at;
    }

    /*@ requires 0 <= n < size && size == nodes.length && first == nodes[0];
      @ requires (\forall int i; 0 <= i < size; (Node) nodes[i] != null);
      @ requires (\forall int i, j; 0 <= i && j == i + 1 && j < size; ((Node) nodes[i]).next == nodes[j]);
      @ ensures \result == nodes[n];
      @*/
    Node stopShort(int n) { //~ failed postcondition
        Node at = first;
        //@ loop_invariant 0 <= i <= n && at == nodes[i];
        for (int i = 0; i < n - 1; i++) at = at.next;
        return at;
    }
}
