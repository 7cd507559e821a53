package java.util;

import java.io.Serializable;

public class EnumMap<K extends Enum<K>, V> extends AbstractMap<K, V> implements Serializable,
        Cloneable {
    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ signals (NullPointerException) keys == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public EnumMap(Class<K> keys);
}
