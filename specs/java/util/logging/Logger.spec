package java.util.logging;

/** Handlers and filters are other people's code, which may throw. */
public class Logger {
    /** Stands for all that has been logged. */
    //@ public static ghost int written;

    protected Logger(String name, String bundle);

    /*@ ensures \result != null;
      @ signals (NullPointerException) name == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public static Logger getLogger(String name);

    //@ signals (NullPointerException) level == null; assignable \nothing; guarantees strong;
    public boolean isLoggable(Level level);

    //@ signals_only RuntimeException, Error; assignable written; guarantees basic; callback
    public void severe(String message);

    //@ signals_only RuntimeException, Error; assignable written; guarantees basic; callback
    public void warning(String message);

    //@ signals_only RuntimeException, Error; assignable written; guarantees basic; callback
    public void info(String message);

    //@ signals_only RuntimeException, Error; assignable written; guarantees basic; callback
    public void fine(String message);

    //@ signals_only RuntimeException, Error; assignable written; guarantees basic; callback
    public void finer(String message);

    //@ signals_only RuntimeException, Error; assignable written; guarantees basic; callback
    public void finest(String message);

    //@ signals_only RuntimeException, Error; assignable written; guarantees basic; callback
    public void log(Level level, String message);

    //@ signals_only RuntimeException, Error; assignable written; guarantees basic; callback
    public void log(Level level, String message, Object value);

    //@ signals_only RuntimeException, Error; assignable written; guarantees basic; callback
    public void log(Level level, String message, Throwable cause);
}
