package java.util;

public interface Enumeration<E> {
    /** The number of elements to come. */
    //@ instance ghost int theRest;

    /*@ signals_only RuntimeException, Error; guarantees strong; pure callback
      @ calls \held(this).{hasMoreElements, hasNext, size};
      @*/
    boolean hasMoreElements();

    /*@ signals_only RuntimeException, Error; assignable theRest; guarantees basic; callback
      @ calls \held(this).{nextElement, hasMoreElements, next, get};
      @*/
    E nextElement();
}
