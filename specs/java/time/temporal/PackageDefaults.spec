package java.time.temporal;

//@ immutable
final class PackageDefaults {
    /*@ ensures \result != null; signals (RuntimeException) true;
      @ assignable \nothing; guarantees strong; calls each.*;
      @ covers "ChronoUnit.get* ChronoField.get* ChronoField.range() TemporalAdjusters.*",
      @     "TemporalQueries.* ValueRange.of WeekFields.*";
      @*/
    private static Object derive(Object each);

    /*@ signals (RuntimeException) true; assignable \nothing; guarantees strong; calls each.*;
      @ covers "ChronoUnit.between ChronoUnit.is* ChronoField.is* ChronoField.check*",
      @     "ValueRange.get* ValueRange.is* TemporalAccessor.get* TemporalAccessor.isSupported";
      @*/
    private static void examine(Object each);
}
