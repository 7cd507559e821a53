// A member can be taken from the middle of a segment whose sequence is known to hold it.
final class Members {
    static final class Link {
        int value;
        Link next;
    }

    static final class Node {
        Node prev;
        Node next;
    }

    /*@ predicate seg(Link l, Link end, \seq links, int n) =
      @        l == end && links == \seq_empty && n == 0
      @     || l::Link(_, ?next) ** seg(next, end, ?rest, n - 1)
      @        ** links == \seq_concat(\seq_singleton(l), rest);
      @
      @ predicate dseg(Node p, Node before, Node end, Node after, \seq nodes) =
      @        p == after && end == before && nodes == \seq_empty
      @     || p::Node(before, ?q) ** dseg(q, p, end, after, ?rest)
      @        ** nodes == \seq_concat(\seq_singleton(p), rest);
      @*/

    /*@ requires seg(first, null, ?links, ?n);
      @ requires (\exists int i; 0 <= i < links.length; (Link) links[i] == member);
      @ ensures seg(first, null, links, n);
      @*/
    static void set(Link first, Link member) { member.value = 1; } //~ proved

    /*@ requires seg(first, null, ?links, ?n) ** member != null;
      @ ensures seg(first, null, links, n);
      @*/
    static void setAny(Link first, Link member) { member.value = 1; } //~ failed permission

    /*@ requires seg(first, null, ?links, ?n) ** member != null;
      @ requires 0 <= i <= links.length && (Link) links[i] == member;
      @*/
    static void setPastTheEnd(Link first, Link member, int i) { //~ failed permission
        member.value = 1;
    }

    /*@ requires seg(first, null, ?links, ?n);
      @ requires 0 <= i < links.length && (Link) links[i] == member;
      @ ensures seg(first, null, _, i + 1) ** seg(\result, null, _, n - i - 1);
      @*/
    static Link cutAfter(Link first, Link member, int i) { //~ proved
        Link rest = member.next;
        member.next = null;
        return rest;
    }

    /*@ requires seg(first, null, ?links, ?n);
      @ requires 0 <= i < links.length && (Link) links[i] == member;
      @ ensures seg(first, null, links, n);
      @*/
    static void loseTheRest(Link first, Link member, int i) { //~ failed postcondition
        member.next = null;
    }

    /*@ requires dseg(first, null, last, null, ?nodes);
      @ requires 0 < i < nodes.length - 1 && (Node) nodes[i] == member;
      @ ensures dseg(first, null, last, null, ?left) ** member::Node(_, _)
      @     ** left.length == nodes.length - 1;
      @*/
    static void unlink(Node first, Node last, Node member, int i) { //~ proved
        member.prev.next = member.next;
        member.next.prev = member.prev;
    }

    /*@ requires dseg(first, null, last, null, ?nodes);
      @ requires 0 < i < nodes.length - 1 && (Node) nodes[i] == member;
      @ ensures dseg(first, null, last, null, _) ** member::Node(_, _);
      @*/
    static void unlinkForward(Node first, Node last, Node member, int i) { //~ failed postcondition
        member.prev.next = member.next;
    }
}
