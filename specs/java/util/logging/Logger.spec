package java.util.logging;

import java.util.function.Supplier;

/** A log is not state, and logging does not throw. A given handler still does what it does. */
public class Logger {
    /** Contracts may list it as assignable. Nothing assigns it. */
    //@ public static ghost int written;

    protected Logger(String name, String bundle);

    /*@ ensures \result != null;
      @ signals (NullPointerException) name == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public static Logger getLogger(String name);

    //@ signals (NullPointerException) level == null; assignable \nothing; guarantees strong;
    public boolean isLoggable(Level level);

    /*@ assignable \nothing; guarantees nothrow;
      @ calls this.*, \held(this).{publish, isLoggable, format};
      @*/
    public void severe(String message);

    /*@ assignable \nothing; guarantees nothrow;
      @ calls this.*, \held(this).{publish, isLoggable, format};
      @*/
    public void warning(String message);

    /*@ assignable \nothing; guarantees nothrow;
      @ calls this.*, \held(this).{publish, isLoggable, format};
      @*/
    public void info(String message);

    /*@ assignable \nothing; guarantees nothrow;
      @ calls this.*, \held(this).{publish, isLoggable, format};
      @*/
    public void fine(String message);

    /*@ assignable \nothing; guarantees nothrow;
      @ calls this.*, \held(this).{publish, isLoggable, format};
      @*/
    public void config(String message);

    /*@ assignable \nothing; guarantees nothrow;
      @ calls this.*, \held(this).{publish, isLoggable, format};
      @*/
    public void finer(String message);

    /*@ assignable \nothing; guarantees nothrow;
      @ calls this.*, \held(this).{publish, isLoggable, format};
      @*/
    public void finest(String message);

    /*@ signals (NullPointerException) level == null; assignable \nothing; guarantees strong;
      @ calls this.*, \held(this).{publish, isLoggable, format};
      @*/
    public void log(Level level, String message);

    /*@ signals (NullPointerException) level == null; assignable \nothing; guarantees strong;
      @ calls this.*, \held(this).{publish, isLoggable, format}, value.{toString, hashCode,
      @     getMessage, getLocalizedMessage};
      @*/
    public void log(Level level, String message, Object value);

    /*@ signals (NullPointerException) level == null; assignable \nothing; guarantees strong;
      @ calls this.*, \held(this).{publish, isLoggable, format}, cause.{toString, getMessage,
      @     getLocalizedMessage, getCause};
      @*/
    public void log(Level level, String message, Throwable cause);

    /*@ signals (NullPointerException) level == null; assignable \nothing; guarantees strong;
      @ calls this.*, \held(this).{publish, isLoggable, format}, \held(values).{toString, hashCode,
      @     getMessage, getLocalizedMessage};
      @*/
    public void log(Level level, String message, Object[] values);

    /*@ signals (RuntimeException) message == null; assignable \nothing; guarantees strong;
      @ calls this.*, \held(this).{publish, isLoggable, format}, message.get;
      @*/
    public void severe(Supplier<String> message);

    /*@ signals (RuntimeException) message == null; assignable \nothing; guarantees strong;
      @ calls this.*, \held(this).{publish, isLoggable, format}, message.get;
      @*/
    public void warning(Supplier<String> message);

    /*@ signals (RuntimeException) message == null; assignable \nothing; guarantees strong;
      @ calls this.*, \held(this).{publish, isLoggable, format}, message.get;
      @*/
    public void info(Supplier<String> message);

    /*@ signals (RuntimeException) message == null; assignable \nothing; guarantees strong;
      @ calls this.*, \held(this).{publish, isLoggable, format}, message.get;
      @*/
    public void config(Supplier<String> message);

    /*@ signals (RuntimeException) message == null; assignable \nothing; guarantees strong;
      @ calls this.*, \held(this).{publish, isLoggable, format}, message.get;
      @*/
    public void fine(Supplier<String> message);

    /*@ signals (RuntimeException) message == null; assignable \nothing; guarantees strong;
      @ calls this.*, \held(this).{publish, isLoggable, format}, message.get;
      @*/
    public void finer(Supplier<String> message);

    /*@ signals (RuntimeException) message == null; assignable \nothing; guarantees strong;
      @ calls this.*, \held(this).{publish, isLoggable, format}, message.get;
      @*/
    public void finest(Supplier<String> message);

    //@ ensures \result != null; assignable \nothing; guarantees nothrow; calls \nothing;
    //@ covers "getGlobal getAnonymousLogger()";
    private static Object find();

    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    //@ covers "getName getLevel getParent";
    private void ask();

    /*@ assignable \nothing; guarantees nothrow;
      @ calls this.*, \held(this).{publish, isLoggable, format}, each.{toString, hashCode,
      @     getMessage, getLocalizedMessage, getCause};
      @ covers "entering exiting throwing";
      @*/
    private void trace(Object each);

    /*@ signals (NullPointerException) true; assignable \nothing; guarantees strong;
      @ calls this.*, \held(this).{publish, isLoggable, format}, each.{toString, hashCode,
      @     getMessage, getLocalizedMessage, getCause, get};
      @ covers "log(Level,*) logp";
      @*/
    private void record(Object each);
}
