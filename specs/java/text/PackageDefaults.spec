package java.text;

final class PackageDefaults extends surety.Exceptions {
    /*@ ensures \result != null; signals (RuntimeException) true;
      @ assignable \nothing; guarantees strong; callback
      @ calls each.*, each.toString;
      @ covers "Normalizer.normalize";
      @*/
    private static Object derive(Object each);

    /*@ signals (RuntimeException) true; assignable \nothing; guarantees strong; callback
      @ calls each.*, each.toString;
      @ covers "Normalizer.isNormalized ParseException.getErrorOffset";
      @*/
    private static void examine(Object each);
}
