package java.util.concurrent;

import java.io.Serializable;
import java.util.List;
import java.util.RandomAccess;

public class CopyOnWriteArrayList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public CopyOnWriteArrayList();
}
