package java.time.format;

final class PackageDefaults extends surety.Exceptions {
    /*@ ensures \result != null; signals (RuntimeException) true;
      @ assignable \nothing; guarantees strong; callback
      @ calls each.*, each.toString;
      @ covers "DateTimeFormatter.of* DateTimeFormatter.with* DateTimeFormatter.format",
      @     "DateTimeFormatter.parse(CharSequence)";
      @*/
    private static Object derive(Object each);

    /*@ signals (RuntimeException) true; assignable \nothing; guarantees strong; callback
      @ calls each.*, each.toString;
      @ covers "DateTimeFormatter.get* DateTimeFormatter.parse(CharSequence,TemporalQuery)";
      @*/
    private static void examine(Object each);
}
