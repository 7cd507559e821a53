package java.lang;

public class NullPointerException extends RuntimeException {
    public NullPointerException() { }
    public NullPointerException(String message) { super(message); }

    // The JDK overrides these, so its class file would otherwise take their bodies away.
    public String getMessage() { return super.getMessage(); }
    public Throwable fillInStackTrace() { return super.fillInStackTrace(); }
}
