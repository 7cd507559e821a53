package java.util;

import java.io.Serializable;

/** Its own views are TreeSets too, so the class alone does not make it an owner. */
public class TreeSet<E> extends AbstractSet<E> implements NavigableSet<E>, Cloneable, Serializable {
    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public TreeSet();

    /*@ ensures theOwner == this && !isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @*/
    public TreeSet(Collection<? extends E> items);

    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public TreeSet(Comparator<? super E> order);

    /*@ ensures theOwner == this ==> theSize == \old(theSize) + (\result ? 1 : 0);
      @ signals_only RuntimeException, Error;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, theMap.theSize,
      @     theMap.theVersion; guarantees strong; callback
      @*/
    public boolean add(E item);
}
