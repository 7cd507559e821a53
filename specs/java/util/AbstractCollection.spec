package java.util;

public abstract class AbstractCollection<E> implements Collection<E> {
    //@ assignable \nothing; guarantees nothrow;
    protected AbstractCollection() { }

    /*@ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @*/
    public String toString() {
        StringBuilder text = new StringBuilder("[");
        for (Iterator<E> rest = iterator(); rest.hasNext(); ) {
            E item = rest.next();
            text.append(item == this ? "(this Collection)" : String.valueOf(item));
            if (rest.hasNext()) text.append(", ");
        }
        return text.append(']').toString();
    }
}
