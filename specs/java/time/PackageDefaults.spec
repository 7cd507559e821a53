package java.time;

//@ immutable
final class PackageDefaults extends surety.Values {
    //@ ensures \result != null; assignable \nothing; guarantees nothrow; calls \nothing;
    /*@ covers "now() Clock.systemUTC Clock.systemDefaultZone ZoneId.systemDefault",
      @     "Instant.ofEpochMilli toString() toLocalDate() toLocalTime() !Clock.toString";
      @*/
    private static Object read(Object each);

    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    /*@ covers "getYear getMonthValue getDayOfMonth getDayOfYear getHour getMinute getSecond",
      @     "getNano getEpochSecond getSeconds isZero isNegative hashCode";
      @*/
    private static void measure(Object each);

    // A clock may be built on a given one.
    /*@ ensures \result != null; signals (RuntimeException) true;
      @ assignable \nothing; guarantees strong; callback
      @ calls each.*, \held(each).{instant, millis, getZone, withZone};
      @ covers "now(Clock) Clock.* InstantSource.*";
      @*/
    private static Object readClock(Object each);

    /*@ signals (RuntimeException) true; assignable \nothing; guarantees strong; callback
      @ calls each.*, \held(each).{instant, millis};
      @ covers "millis";
      @*/
    private static void countOnClock(Object each);

    // These give what their argument makes, which may be null.
    /*@ signals (RuntimeException) true; assignable \nothing; guarantees strong; callback
      @ calls each.*, \held(each).{apply, adjustInto};
      @ covers "query with(Temporal*) plus(TemporalAmount) minus(TemporalAmount)",
      @     "addTo subtractFrom adjustInto";
      @*/
    private static void delegate(Object each);
}
