package org.slf4j;

/** A class that makes a logger when it is initialised can run: it gets one that is switched off. */
public final class LoggerFactory {
    private LoggerFactory() { }

    /*@ ensures \result != null; signals (RuntimeException) name == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public static Logger getLogger(String name) { return new Silent(); }

    /*@ ensures \result != null; signals (NullPointerException) owner == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public static Logger getLogger(Class<?> owner) { return new Silent(); }

    private static final class Silent implements Logger {
        public boolean isTraceEnabled() { return false; }
        public void trace(String message) { }
        public void trace(String format, Object value) { }
        public void trace(String format, Object first, Object second) { }
        public void trace(String format, Object... values) { }
        public void trace(String message, Throwable cause) { }

        public boolean isDebugEnabled() { return false; }
        public void debug(String message) { }
        public void debug(String format, Object value) { }
        public void debug(String format, Object first, Object second) { }
        public void debug(String format, Object... values) { }
        public void debug(String message, Throwable cause) { }

        public boolean isInfoEnabled() { return false; }
        public void info(String message) { }
        public void info(String format, Object value) { }
        public void info(String format, Object first, Object second) { }
        public void info(String format, Object... values) { }
        public void info(String message, Throwable cause) { }

        public boolean isWarnEnabled() { return false; }
        public void warn(String message) { }
        public void warn(String format, Object value) { }
        public void warn(String format, Object first, Object second) { }
        public void warn(String format, Object... values) { }
        public void warn(String message, Throwable cause) { }

        public boolean isErrorEnabled() { return false; }
        public void error(String message) { }
        public void error(String format, Object value) { }
        public void error(String format, Object first, Object second) { }
        public void error(String format, Object... values) { }
        public void error(String message, Throwable cause) { }
    }
}
