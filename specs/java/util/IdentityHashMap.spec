package java.util;

import java.io.Serializable;

public class IdentityHashMap<K, V> extends AbstractMap<K, V> implements Serializable, Cloneable {
    /*@ ensures theOwner == this && !isFixed && theSize == 0; assignable \nothing; guarantees
      @     nothrow;
      @*/
    public IdentityHashMap();
}
