package java.util;

public class ArrayList<E> {
    //@ guarantees nothrow;
    public E get(int index);

    //@ signals (IndexOutOfBoundsException) index < 0;
    public E remove(int index);

    //@ ensures theSize == \old(theSize);
    public boolean add(E item);

    //@ assignable \nothing;
    public void clear();
}
