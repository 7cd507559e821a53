package java.time.format;

final class PackageDefaults extends surety.Exceptions {
    /*@ ensures \result != null; signals (RuntimeException) true;
      @ assignable \nothing; guarantees strong; callback
      @ calls each.*;
      @ covers "DateTimeFormatter.of* DateTimeFormatter.with* DateTimeFormatter.format";
      @*/
    private static Object derive(Object each);

    /*@ signals (RuntimeException) true; assignable \nothing; guarantees strong; callback
      @ calls each.*, each.toString;
      @ covers "DateTimeFormatter.get* DateTimeFormatter.parse !*(*ParsePosition)";
      @*/
    private void examine(Object each);
}
