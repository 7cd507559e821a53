package java.util;

public interface ListIterator<E> extends Iterator<E> {
    /** The array behind its list, if any. */
    //@ instance ghost final Object[] theArray;

    //@ signals_only RuntimeException, Error; guarantees strong; pure
    //@ calls \held(this).hasPrevious;
    boolean hasPrevious();

    //@ signals_only RuntimeException, Error; guarantees strong; pure
    //@ calls \held(this).nextIndex;
    int nextIndex();

    //@ signals_only RuntimeException, Error; guarantees strong; pure
    //@ calls \held(this).previousIndex;
    int previousIndex();

    //@ signals_only RuntimeException, Error; assignable theRest; guarantees basic;
    //@ calls \held(this).{previous, get};
    E previous();

    /*@ signals_only RuntimeException, Error;
      @ assignable theSeen, theCollection.theItems, theCollection.theVersion, theArray[*];
      @ guarantees basic;
      @ calls \held(this).set;
      @*/
    void set(E item);

    /*@ signals_only RuntimeException, Error;
      @ assignable theSeen, theCollection.theSize, theCollection.theItems, theCollection.theVersion;
      @ guarantees basic;
      @ calls \held(this).add; adds
      @*/
    void add(E item);
}
