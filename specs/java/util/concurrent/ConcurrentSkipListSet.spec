package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractSet;
import java.util.Comparator;
import java.util.NavigableSet;

/** It goes on comparing after it has linked or unlinked an element, so no change is strong. */
public class ConcurrentSkipListSet<E> extends AbstractSet<E>
        implements NavigableSet<E>, Cloneable, Serializable {
    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @ calls \nothing;
      @*/
    public ConcurrentSkipListSet();

    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @ calls \nothing;
      @*/
    public ConcurrentSkipListSet(Comparator<? super E> order);

    /*@ signals_only RuntimeException, Error;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, theMap.theSize,
      @     theMap.theVersion; guarantees basic; callback
      @ calls item.compareTo, \held(this).compare; adds
      @*/
    public boolean add(E item);

    /*@ signals_only RuntimeException, Error;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, theMap.theSize,
      @     theMap.theVersion; guarantees basic; callback
      @ calls item.compareTo, \held(this).compare; retains \nothing;
      @*/
    public boolean remove(Object item);
}
