package java.util;

import java.io.Serializable;

public class Hashtable<K, V> implements Map<K, V>, Cloneable, Serializable {
    //@ ensures theOwner == this && theSize == 0; assignable \nothing; guarantees nothrow;
    public Hashtable();
}
