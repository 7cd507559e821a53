package java.lang;

public class AssertionError extends Error {
    public AssertionError() { }
    public AssertionError(boolean detail) { super("" + detail); }
    public AssertionError(char detail) { super("" + detail); }
    public AssertionError(int detail) { super("" + detail); }
    public AssertionError(long detail) { super("" + detail); }
    public AssertionError(float detail) { super("" + detail); }
    public AssertionError(double detail) { super("" + detail); }
    public AssertionError(String message, Throwable cause) { super(message, cause); }

    public AssertionError(Object detail) {
        super(detail instanceof String ? (String) detail : Throwable.describe(detail));
        if (detail instanceof Throwable) super.initCause((Throwable) detail);
    }
}
