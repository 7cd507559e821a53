package java.util;

public interface ListIterator<E> extends Iterator<E> {
    /** The array behind its list, if any. */
    //@ instance ghost final Object[] theArray;

    //@ signals_only RuntimeException, Error; guarantees strong; pure
    boolean hasPrevious();

    //@ signals_only RuntimeException, Error; guarantees strong; pure
    int nextIndex();

    //@ signals_only RuntimeException, Error; guarantees strong; pure
    int previousIndex();

    //@ signals_only RuntimeException, Error; assignable theRest; guarantees basic;
    E previous();

    /*@ signals_only RuntimeException, Error;
      @ assignable theSeen, theCollection.theItems, theCollection.theVersion, theArray[*];
      @ guarantees basic;
      @*/
    void set(E item);

    /*@ signals_only RuntimeException, Error;
      @ assignable theSeen, theCollection.theSize, theCollection.theItems, theCollection.theVersion;
      @ guarantees basic;
      @*/
    void add(E item);
}
