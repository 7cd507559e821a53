package surety;

/** For a package whose exceptions have the usual constructors. */
public class Exceptions {
    /*@ assignable \nothing; guarantees nothrow; calls each.fillInStackTrace;
      @ covers "*Exception.new() *Exception.new(String) *Exception.new(String,Throwable)",
      @     "!*Format*Exception.new(String)";
      @*/
    private static void make(Object each);

    /*@ signals (RuntimeException) true; assignable \nothing; guarantees strong; callback
      @ calls each.{fillInStackTrace, toString};
      @ covers "*Exception.new";
      @*/
    private static void makeOtherwise(Object each);
}
