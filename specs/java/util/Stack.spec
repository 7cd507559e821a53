package java.util;

public class Stack<E> extends Vector<E> {
    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public Stack() { }

    /*@ ensures \result == item && \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ ensures theItems == \seq_concat(\old(theItems), \seq_singleton(item))
      @     && theItems.length == theSize;
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @ calls this.addElement; adds
      @*/
    public E push(E item) {
        addElement(item);
        return item;
    }

    /*@ ensures \old(theSize) > 0 && theSize == \old(theSize) - 1;
      @ ensures \old(theItems) == \seq_concat(theItems, \seq_singleton(\result))
      @     && theItems.length == theSize;
      @ signals (EmptyStackException) theSize == 0;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @*/
    public E pop() {
        peek();
        return remove(size() - 1);
    }

    //@ ensures theSize > 0; signals (EmptyStackException) theSize == 0; guarantees strong; pure
    public E peek() {
        if (empty()) throw new EmptyStackException();
        return get(size() - 1);
    }

    /*@ ensures \result == (theSize == 0) && theSize >= 0;
      @ accessible theSize; guarantees nothrow; strictly_pure
      @*/
    public boolean empty() { return isEmpty(); }
}
