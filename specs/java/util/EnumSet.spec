package java.util;

import java.io.Serializable;

public abstract class EnumSet<E extends Enum<E>> extends AbstractSet<E> implements Cloneable,
        Serializable {
    private EnumSet();

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theOwner == \result && !\result.isFixed;
      @ signals (NullPointerException) type == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type);

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theOwner == \result && !\result.isFixed;
      @ signals (NullPointerException) type == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type);

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theOwner == \result && !\result.isFixed && \result.theSize == 1;
      @ signals (NullPointerException) item == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public static <E extends Enum<E>> EnumSet<E> of(E item);
}
