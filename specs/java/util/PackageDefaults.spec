package java.util;

final class PackageDefaults extends surety.Exceptions {
    //@ ensures \result != null; assignable \nothing; guarantees nothrow; calls \nothing;
    //@ covers "UUID.randomUUID UUID.toString Base64.get*()";
    private static Object make(Object each);

    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    //@ covers "UUID.new UUID.get* UUID.version UUID.variant UUID.hashCode UUID.equals";
    private static void measure(Object each);

    /*@ ensures \result != null; signals (RuntimeException) true;
      @ assignable \nothing; guarantees strong; calls \nothing; retains \nothing;
      @ covers "UUID.* Encoder.encodeToString Encoder.encode(byte[]) Decoder.decode(String)",
      @     "Decoder.decode(byte[]) Locale.forLanguageTag Locale.toLanguageTag";
      @*/
    private static Object convert(Object each);

    /*@ signals (RuntimeException) true; assignable \nothing; guarantees strong; callback
      @ calls each.{compareTo, compare}, \held(each).compareTo; retains \nothing;
      @ covers "UUID.* Arrays.binarySearch";
      @*/
    private static void examine(Object each);

    /*@ signals (RuntimeException) true; assignable \nothing; guarantees strong; calls \nothing;
      @ covers "WeakHashMap.new() WeakHashMap.new(int)";
      @*/
    private static void makeEmpty(Object each);

    // They wrap their argument, and leave it alone until they are used.
    /*@ ensures \result != null; signals (RuntimeException) true;
      @ assignable \nothing; guarantees strong; calls \nothing;
      @ covers "Collections.unmodifiable* Collections.synchronized* Collections.nCopies",
      @     "Collections.empty* Collections.reverseOrder Spliterators.spliteratorUnknownSize";
      @*/
    private static Object wrap(Object each);

    /*@ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls each.{equals, compareTo, compare, size, get, contains, iterator, listIterator},
      @     \held(each).{compare, size, get, contains, iterator, hasNext, next};
      @ retains \nothing;
      @ covers "Collections.frequency Collections.binarySearch Collections.indexOfSubList";
      @*/
    private static void search(Object each);
}
