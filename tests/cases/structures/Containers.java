// Classes whose invariants own their nodes, and the clients that use them.
import java.util.NoSuchElementException;

class Stack<T> {
    static class Node<T> {
        final T item;
        Node<T> next;

        Node(T item, Node<T> next) {
            this.item = item;
            this.next = next;
        }
    }

    Node<T> top;
    int size;

    /*@ predicate list(Node p, int n) = p == null && n == 0 || p::Node(_, ?q) ** list(q, n - 1) inv n >= 0;
      @ invariant top |-> ?t ** size |-> ?n ** list(t, n);
      @*/

    //@ ensures size == 0;
    Stack() {} //~ proved

    //@ requires size < Integer.MAX_VALUE; ensures size == \old(size) + 1; guarantees nothrow;
    void push(T item) { //~ proved
        top = new Node<>(item, top);
        size++;
    }

    //@ ensures size == \old(size) + 1;
    void pushUnbounded(T item) { //~ failed invariant|postcondition
        top = new Node<>(item, top);
        size++;
    }

    /*@ ensures size == \old(size) - 1;
      @ signals (NoSuchElementException) \old(size) == 0;
      @ guarantees strong;
      @*/
    T pop() { //~ proved
        if (top == null) throw new NoSuchElementException();
        T item = top.item;
        top = top.next;
        size--;
        return item;
    }

    //@ ensures size == \old(size) && \result == (size == 0);
    boolean isEmpty() { //~ proved
        return top == null;
    }

    //@ ensures size == 0;
    void clear() { //~ proved
        top = null;
        size = 0;
    }

    //@ ensures size == 0;
    void drain() { //~ proved
        //@ loop_invariant \invariant_for(this);
        while (!isEmpty()) pop();
    }

    //@ signals_only NoSuchElementException; guarantees strong;
    void popTwo() { //~ failed strong
        pop();
        pop();
    }

    //@ signals_only NoSuchElementException; guarantees basic;
    void popTwoKeepingInvariant() { //~ proved
        pop();
        pop();
    }

    //@ signals_only NoSuchElementException; guarantees strong;
    void popTwoAfterChecking() { //~ proved
        if (size < 2) throw new NoSuchElementException();
        pop();
        pop();
    }

    //@ requires size > 0; signals (IllegalStateException) size == \old(size) && top == \old(top); guarantees relaxed;
    void refuse() { throw new IllegalStateException(); } //~ proved

    //@ requires size > 0; guarantees strong;
    void passesRefusalOn() { refuse(); } //~ proved

    //@ requires size > 0; signals (IllegalStateException) size == \old(size) - 1 && top == \old(top.next); guarantees relaxed;
    void dropAndRefuse() { //~ proved
        top = top.next;
        size--;
        throw new IllegalStateException();
    }

    //@ requires size > 0; guarantees strong;
    void passesLossOn() { dropAndRefuse(); } //~ failed strong

    //@ requires size > 0; guarantees strong;
    void undoesLoss() { //~ proved
        Node<T> saved = top;
        Node<T> second = top.next;
        try {
            dropAndRefuse();
        } catch (IllegalStateException e) {
            top = saved;
            size++;
            throw e;
        }
    }

    /*@ requires \invariant_for(other) && other.size < Integer.MAX_VALUE;
      @ ensures \invariant_for(other) && size + other.size == \old(size + other.size);
      @ signals_only NoSuchElementException;
      @ guarantees strong;
      @*/
    void moveTo(Stack<T> other) { //~ proved
        other.push(pop());
    }

    //@ requires emp; ensures \result == 1; guarantees nothrow;
    static int client() { //~ proved
        Stack<String> stack = new Stack<>();
        stack.push("a");
        stack.push("b");
        stack.pop();
        return stack.size;
    }

    //@ requires emp; guarantees nothrow;
    static void clientPopsTooMany() { //~ failed exception
        Stack<String> stack = new Stack<>();
        stack.push("a");
        stack.pop();
        stack.pop();
    }
}

class Link {
    int val;
    Link prev;
    Link next;
}

// A circular doubly linked list with a sentinel.
class Circle {
    final Link head = new Link();
    int size;

    /*@ predicate dseg(Link p, Link before, Link end, Link after, int n) = p == after && end == before && n == 0
      @     || p::Link(_, before, ?q) ** dseg(q, p, end, after, n - 1)
      @     inv n >= 0;
      @ lemma fromBack(Link p, Link before, Link end, Link after, int n):
      @     dseg(p, before, end, after, n) && n > 0 |- dseg(p, before, ?q, end, n - 1) ** end::Link(_, q, after);
      @ invariant size |-> ?n ** head::Link(_, ?last, ?first) ** dseg(first, head, last, head, n);
      @*/

    //@ ensures size == 0;
    Circle() { //~ proved
        head.next = head.prev = head;
    }

    //@ ensures size == 0;
    Circle(boolean isHalfLinked) { //~ failed invariant
        head.next = head;
    }

    //@ requires size < Integer.MAX_VALUE; ensures size == \old(size) + 1;
    void addFirst(int val) { //~ proved
        Link link = new Link();
        link.prev = head;
        link.next = head.next;
        head.next.prev = link;
        head.next = link;
        size++;
    }

    //@ requires size < Integer.MAX_VALUE; ensures size == \old(size) + 1;
    void addFirstInWrongOrder(int val) { //~ failed invariant
        Link link = new Link();
        link.prev = head;
        link.next = head.next;
        head.next = link;
        head.next.prev = link;
        size++;
    }

    //@ requires size < Integer.MAX_VALUE; ensures size == \old(size) + 1;
    void addLast(int val) { //~ proved
        Link link = new Link();
        link.next = head;
        link.prev = head.prev;
        head.prev.next = link;
        head.prev = link;
        size++;
    }

    //@ ensures size == \old(size) - 1; signals_only NoSuchElementException; guarantees strong;
    int removeFirst() { //~ proved
        Link link = head.next;
        if (link == head) throw new NoSuchElementException();
        head.next = link.next;
        link.next.prev = head;
        size--;
        return link.val;
    }
}

class Entry {
    int key;
    Entry next;
}

// A queue of two lists.
class TwoLists {
    Entry front;
    Entry back;

    /*@ predicate list(Entry p, int n) = p == null && n == 0 || p::Entry(_, ?q) ** list(q, n - 1) inv n >= 0;
      @ predicate queue(TwoLists q, int n) = q::TwoLists(?f, ?b) ** list(f, ?k) ** list(b, n - k) inv n >= 0;
      @*/

    /*@ requires queue(this, ?n);
      @ exits \flow == norm ** queue(this, n - 1) || \flow == NoSuchElementException ** queue(this, 0) && n == 0;
      @*/
    int take() { //~ proved
        if (front == null) {
            //@ loop_invariant queue(this, n);
            while (back != null) {
                Entry moved = back;
                back = moved.next;
                moved.next = front;
                front = moved;
            }
        }
        if (front == null) throw new NoSuchElementException();
        int key = front.key;
        front = front.next;
        return key;
    }

    //@ requires queue(this, ?n) && n > 0; ensures queue(this, n - 1);
    void dropFront() { //~ failed exception
        front = front.next;
    }
}
