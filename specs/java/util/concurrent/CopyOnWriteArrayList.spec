package java.util.concurrent;

import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Consumer;

public class CopyOnWriteArrayList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public CopyOnWriteArrayList();

    //@ retains \nothing;
    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        for (Object element : CopyOnWriteArrayList.this.toArray()) action.accept((E) element);
    }
}
