package surety;

/** For the package of a logging library. A log is not state, and logging does not throw. */
public class Logging {
    /*@ ensures \result != null; signals (RuntimeException) true;
      @ assignable \nothing; guarantees strong; calls each.*;
      @ covers "getLog getLogger getRootLogger getFormatterLogger getMarker";
      @*/
    private static Object find(Object each);

    //@ assignable \nothing; guarantees nothrow; calls \nothing; retains \nothing;
    //@ covers "*Log*.is*Enabled *Log*.isEnabled* Category.is*Enabled* *Logger.getName()";
    private static void ask(Object each);

    // What a supplier gives is printed too, and only its being handed over is known of that.
    /*@ assignable \nothing; guarantees nothrow; calls each.*, \held(each).get, \escaped;
      @ covers "trace(*Supplier*) debug(*Supplier*) info(*Supplier*) warn(*Supplier*)",
      @     "error(*Supplier*) fatal(*Supplier*) log(*Supplier*)";
      @*/
    private void logLazily(Object each);

    /*@ assignable \nothing; guarantees nothrow; retains \nothing;
      @ calls each.{toString, getMessage, getLocalizedMessage, getCause, getFormattedMessage};
      @ covers "trace debug info warn error fatal log";
      @*/
    private void log(Object each);
}
