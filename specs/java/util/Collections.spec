package java.util;

public class Collections {
    private Collections();

    /*@ ensures \result != null && \result.theOwner == \result && \result.isFixed;
      @ ensures \result.theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public static final <T> List<T> emptyList() { return List.of(); }

    /*@ ensures \result != null && \result.theOwner == \result && \result.isFixed;
      @ ensures \result.theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public static final <T> Set<T> emptySet();

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    public static final <K, V> Map<K, V> emptyMap();

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theOwner == \result && \result.isFixed && \result.theSize == 1;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public static <T> List<T> singletonList(T item) {
        return new FixedList<>(new Object[] {item}, false);
    }

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theOwner == \result && \result.isFixed && \result.theSize == 1;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public static <T> Set<T> singleton(T item);

    /*@ ensures \result != null && items != null;
      @ signals (NullPointerException) items == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> items);

    /*@ ensures \result != null && items != null;
      @ signals (NullPointerException) items == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public static <T> List<T> unmodifiableList(List<? extends T> items);

    /*@ ensures \result != null && items != null;
      @ signals (NullPointerException) items == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public static <T> Set<T> unmodifiableSet(Set<? extends T> items) {
        return new FixedSet<>(items, true);
    }

    //@ ensures \result != null && \fresh(\result); assignable \nothing; guarantees nothrow;
    public static <K, V> Map<K, V> singletonMap(K key, V value);

    /*@ ensures \result != null && \fresh(\result);
      @ ensures entries != null;
      @ signals (NullPointerException) entries == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> entries);

    /*@ ensures \result != null && entries != null;
      @ signals (NullPointerException) entries == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> entries);

    /*@ ensures \result != null && \fresh(\result);
      @ ensures items != null;
      @ signals (NullPointerException) items == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public static <T> List<T> synchronizedList(List<T> items);

    /*@ ensures \result != null && \fresh(\result);
      @ ensures items != null;
      @ signals (NullPointerException) items == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public static <T> Set<T> synchronizedSet(Set<T> items);

    /*@ signals_only RuntimeException, Error;
      @ assignable list.theOwner.theItems, list.theOwner.theVersion, list.theArray[*];
      @ guarantees basic; callback
      @ calls list.*, \held(list).{compareTo, sort, set}; retains \nothing;
      @*/
    public static <T extends Comparable<? super T>> void sort(List<T> list) { list.sort(null); }

    /*@ signals_only RuntimeException, Error;
      @ assignable list.theOwner.theItems, list.theOwner.theVersion, list.theArray[*];
      @ guarantees basic; callback
      @ calls list.*, order.compare, \held(list).{compareTo, sort, set}; retains \nothing;
      @*/
    public static <T> void sort(List<T> list, Comparator<? super T> order) { list.sort(order); }

    /*@ signals_only RuntimeException, Error; assignable list.theOwner.theItems, list.theArray[*];
      @ guarantees basic;
      @ calls list.*, \held(list).{size, get, set}; retains \nothing;
      @*/
    public static void reverse(List<?> list) {
        for (int at = 0; at < list.size() / 2; at++) swap(list, at, list.size() - 1 - at);
    }

    /*@ signals_only RuntimeException, Error; assignable list.theOwner.theItems, list.theArray[*];
      @ guarantees basic;
      @ calls list.*, \held(list).{size, get, set}; retains \nothing;
      @*/
    public static void swap(List<?> list, int first, int second) {
        List<Object> items = (List<Object>) list;
        items.set(first, items.set(second, items.get(first)));
    }

    /*@ signals_only RuntimeException, Error; assignable list.theOwner.theItems, list.theArray[*];
      @ guarantees basic;
      @ calls list.*, \held(list).{size, get, set}; retains \nothing;
      @*/
    public static void shuffle(List<?> list);

    /*@ signals_only RuntimeException, Error; assignable list.theOwner.theItems, list.theArray[*];
      @ guarantees basic;
      @ calls list.*, random.*, \held(list).{size, get, set}; retains \nothing;
      @*/
    public static void shuffle(List<?> list, Random random);

    /*@ signals_only RuntimeException, Error; assignable list.theOwner.theItems, list.theArray[*];
      @ guarantees basic;
      @ calls list.*, \held(list).{size, get, set}; retains \nothing;
      @*/
    public static void rotate(List<?> list, int distance);

    /*@ signals_only RuntimeException, Error;
      @ assignable target.theOwner.theSize, target.theOwner.theItems, target.theOwner.theVersion,
      @     target.theMap.theSize, target.theMap.theVersion; guarantees basic; callback
      @ calls target.add, \held(target).{add, compare}, \held(items).{hashCode, equals, compareTo};
      @*/
    public static <T> boolean addAll(Collection<? super T> target, T... items) {
        boolean hasGrown = false;
        for (T item : items) hasGrown |= target.add(item);
        return hasGrown;
    }

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    //@ calls items.*, \held(items).{size, iterator, toArray, hasNext, next, compareTo};
    //@ retains items;
    public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> items);

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    //@ calls items.*, \held(items).{size, iterator, toArray, hasNext, next, compareTo},
    //@     order.compare;
    //@ retains items;
    public static <T> T min(Collection<? extends T> items, Comparator<? super T> order);

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    //@ calls items.*, \held(items).{size, iterator, toArray, hasNext, next, compareTo};
    //@ retains items;
    public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> items);

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    //@ calls items.*, \held(items).{size, iterator, toArray, hasNext, next, compareTo},
    //@     order.compare;
    //@ retains items;
    public static <T> T max(Collection<? extends T> items, Comparator<? super T> order);
}
