package org.slf4j;

/** A log is not state, and logging does not throw. */
public interface Logger {
    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    boolean isTraceEnabled();

    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    void trace(String message);

    //@ assignable \nothing; guarantees nothrow; calls value.toString;
    void trace(String format, Object value);

    //@ assignable \nothing; guarantees nothrow; calls first.toString, second.toString;
    void trace(String format, Object first, Object second);

    //@ assignable \nothing; guarantees nothrow; calls \held(values).toString;
    void trace(String format, Object... values);

    /*@ assignable \nothing; guarantees nothrow;
      @ calls cause.{toString, getMessage, getLocalizedMessage, getCause};
      @*/
    void trace(String message, Throwable cause);

    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    boolean isDebugEnabled();

    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    void debug(String message);

    //@ assignable \nothing; guarantees nothrow; calls value.toString;
    void debug(String format, Object value);

    //@ assignable \nothing; guarantees nothrow; calls first.toString, second.toString;
    void debug(String format, Object first, Object second);

    //@ assignable \nothing; guarantees nothrow; calls \held(values).toString;
    void debug(String format, Object... values);

    /*@ assignable \nothing; guarantees nothrow;
      @ calls cause.{toString, getMessage, getLocalizedMessage, getCause};
      @*/
    void debug(String message, Throwable cause);

    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    boolean isInfoEnabled();

    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    void info(String message);

    //@ assignable \nothing; guarantees nothrow; calls value.toString;
    void info(String format, Object value);

    //@ assignable \nothing; guarantees nothrow; calls first.toString, second.toString;
    void info(String format, Object first, Object second);

    //@ assignable \nothing; guarantees nothrow; calls \held(values).toString;
    void info(String format, Object... values);

    /*@ assignable \nothing; guarantees nothrow;
      @ calls cause.{toString, getMessage, getLocalizedMessage, getCause};
      @*/
    void info(String message, Throwable cause);

    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    boolean isWarnEnabled();

    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    void warn(String message);

    //@ assignable \nothing; guarantees nothrow; calls value.toString;
    void warn(String format, Object value);

    //@ assignable \nothing; guarantees nothrow; calls first.toString, second.toString;
    void warn(String format, Object first, Object second);

    //@ assignable \nothing; guarantees nothrow; calls \held(values).toString;
    void warn(String format, Object... values);

    /*@ assignable \nothing; guarantees nothrow;
      @ calls cause.{toString, getMessage, getLocalizedMessage, getCause};
      @*/
    void warn(String message, Throwable cause);

    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    boolean isErrorEnabled();

    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    void error(String message);

    //@ assignable \nothing; guarantees nothrow; calls value.toString;
    void error(String format, Object value);

    //@ assignable \nothing; guarantees nothrow; calls first.toString, second.toString;
    void error(String format, Object first, Object second);

    //@ assignable \nothing; guarantees nothrow; calls \held(values).toString;
    void error(String format, Object... values);

    /*@ assignable \nothing; guarantees nothrow;
      @ calls cause.{toString, getMessage, getLocalizedMessage, getCause};
      @*/
    void error(String message, Throwable cause);
}
