package org.slf4j;

/** With no contracts, these are unknown code to the prover. */
public interface Logger {
    boolean isTraceEnabled();
    void trace(String message);
    void trace(String format, Object value);
    void trace(String format, Object first, Object second);
    void trace(String format, Object... values);
    void trace(String message, Throwable cause);

    boolean isDebugEnabled();
    void debug(String message);
    void debug(String format, Object value);
    void debug(String format, Object first, Object second);
    void debug(String format, Object... values);
    void debug(String message, Throwable cause);

    boolean isInfoEnabled();
    void info(String message);
    void info(String format, Object value);
    void info(String format, Object first, Object second);
    void info(String format, Object... values);
    void info(String message, Throwable cause);

    boolean isWarnEnabled();
    void warn(String message);
    void warn(String format, Object value);
    void warn(String format, Object first, Object second);
    void warn(String format, Object... values);
    void warn(String message, Throwable cause);

    boolean isErrorEnabled();
    void error(String message);
    void error(String format, Object value);
    void error(String format, Object first, Object second);
    void error(String format, Object... values);
    void error(String message, Throwable cause);
}
