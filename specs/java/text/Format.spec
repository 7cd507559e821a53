package java.text;

public abstract class Format {
    /** Stands for its settings, and for the calendar in which a date format does its work. */
    //@ public ghost int accessed;

    //@ assignable \nothing; guarantees nothrow;
    protected Format();

    /*@ ensures \result != null && \fresh(\result); signals (RuntimeException) true;
      @ assignable \nothing; guarantees strong;
      @ covers "DateFormat.get*Instance NumberFormat.get*Instance";
      @*/
    private static Object find(Object each);

    /*@ ensures \result != null; signals (RuntimeException) true;
      @ assignable \nothing; guarantees strong; callback
      @ calls each.*, each.toString, \held(each).{getTime, doubleValue, longValue};
      @ covers "MessageFormat.format(String,Object[]) NumberFormat.format(double)",
      @     "NumberFormat.format(long) toPattern";
      @*/
    private static Object print(Object each);

    /*@ signals (RuntimeException) true; assignable \nothing; guarantees strong;
      @ covers "new() new(String) new(String,Locale) is* getM*Digits getRoundingMode";
      @*/
    private static void examine(Object each);

    /*@ ensures \result != null; signals (RuntimeException) true;
      @ assignable accessed; guarantees basic; callback
      @ calls this.*, each.{toString, getTime, doubleValue, longValue}, \held(this).format;
      @ covers "format(Object) format(Date) parse(String) parseObject(String)";
      @*/
    private Object convert(Object each);

    /*@ signals (RuntimeException) true; assignable accessed; guarantees basic;
      @ covers "set*(boolean) set*(int) set*(String) setTimeZone setRoundingMode applyPattern";
      @*/
    private void adjust(Object each);
}
