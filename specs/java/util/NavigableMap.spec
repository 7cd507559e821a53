package java.util;

public interface NavigableMap<K, V> extends SortedMap<K, V> {
    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    //@ calls key.compareTo, \held(this).{compare, compareTo, lowerKey}; retains \nothing;
    K lowerKey(K key);

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    //@ calls key.compareTo, \held(this).{compare, compareTo, floorKey}; retains \nothing;
    K floorKey(K key);

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    //@ calls key.compareTo, \held(this).{compare, compareTo, ceilingKey}; retains \nothing;
    K ceilingKey(K key);

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    //@ calls key.compareTo, \held(this).{compare, compareTo, higherKey}; retains \nothing;
    K higherKey(K key);

    /*@ ensures \result != null ==> \result.isStable;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls key.compareTo, \held(this).{compare, compareTo, floorEntry}; retains \nothing;
      @*/
    Entry<K, V> floorEntry(K key);

    /*@ ensures \result != null ==> \result.isStable;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls key.compareTo, \held(this).{compare, compareTo, ceilingEntry}; retains \nothing;
      @*/
    Entry<K, V> ceilingEntry(K key);

    /*@ ensures \result != null ==> \result.isStable;
      @ ensures theOwner == this ==> (\result == null) == (theSize == 0);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this;
      @ assignable \nothing; guarantees strong;
      @*/
    Entry<K, V> firstEntry();

    /*@ ensures \result != null ==> \result.isStable;
      @ ensures theOwner == this ==> (\result == null) == (theSize == 0);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this;
      @ assignable \nothing; guarantees strong;
      @*/
    Entry<K, V> lastEntry();

    /*@ ensures \result != null ==> \result.isStable;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this;
      @ assignable theOwner.theSize, theOwner.theVersion; guarantees strong;
      @*/
    Entry<K, V> pollFirstEntry();

    /*@ ensures \result != null ==> \result.isStable;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this;
      @ assignable theOwner.theSize, theOwner.theVersion; guarantees strong;
      @*/
    Entry<K, V> pollLastEntry();
}
