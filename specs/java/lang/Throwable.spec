package java.lang;

import java.io.PrintStream;
import java.io.Serializable;

public class Throwable implements Serializable {
    private String detailMessage;

    /** It is `this` until a cause has been given. */
    private Throwable cause;

    /** Null while there are none. Each addition replaces the array. */
    private Throwable[] suppressed;

    private boolean ignoresSuppressed;
    private boolean ignoresTrace;

    /** The trace, first as the interpreter captured it, and then decoded. */
    private int[] frames;
    private StackTraceElement[] stackTrace;

    public Throwable() {
        cause = this;
        fillInStackTrace();
    }

    public Throwable(String message) {
        this();
        detailMessage = message;
    }

    public Throwable(String message, Throwable cause) {
        this(message);
        this.cause = cause;
    }

    public Throwable(Throwable cause) { this(cause == null ? null : describe(cause), cause); }

    protected Throwable(String message, Throwable cause, boolean suppresses, boolean traces) {
        detailMessage = message;
        this.cause = cause;
        ignoresSuppressed = !suppresses;
        ignoresTrace = !traces;
        if (traces) fillInStackTrace();
    }

    //@ assignable \nothing; guarantees nothrow; callback
    //@ calls detail.{toString, getLocalizedMessage, getMessage}; retains \nothing;
    static String describe(Object detail) { return String.valueOf(detail); }

    public /*@ pure @*/ String getMessage() { return detailMessage; }
    public /*@ pure @*/ Throwable getCause() { return cause == this ? null : cause; }
    public String getLocalizedMessage() { return getMessage(); }

    public String toString() {
        String message = getLocalizedMessage();
        return getClass().getName() + (message == null ? "" : ": " + message);
    }

    public Throwable initCause(Throwable cause) {
        if (this.cause != this) {
            String named = cause == null ? "a null" : describe(cause);
            throw new IllegalStateException("Can't overwrite cause with " + named, this);
        }
        if (cause == this) throw new IllegalArgumentException("Self-causation not permitted", this);
        this.cause = cause;
        return this;
    }

    /*@ exits \flow == norm && other != null && other != this
      @    || \flow == NullPointerException && other == null
      @    || \flow == IllegalArgumentException && other == this;
      @ assignable suppressed; guarantees strong;
      @ calls \nothing;
      @*/
    public final void addSuppressed(Throwable other) {
        if (other == this) {
            throw new IllegalArgumentException("Self-suppression not permitted", this);
        }
        if (other == null) throw new NullPointerException("Cannot suppress a null exception.");
        if (!ignoresSuppressed) suppressed = Trace.extended(getSuppressed(), other);
    }

    //@ ensures \result != null && \fresh(\result) && \nonnullelements(\result);
    //@ guarantees nothrow; pure
    //@ calls \nothing;
    public final Throwable[] getSuppressed() {
        return suppressed == null ? new Throwable[0] : suppressed.clone();
    }

    //@ ensures \result == this; assignable frames, stackTrace; guarantees nothrow;
    //@ calls \nothing;
    public Throwable fillInStackTrace() {
        if (ignoresTrace) return this;
        frames = VirtualMachine.captureFrames(this);
        stackTrace = null;
        return this;
    }

    //@ ensures \result != null && \fresh(\result) && \nonnullelements(\result);
    //@ assignable \nothing; guarantees nothrow;
    //@ calls \nothing;
    public StackTraceElement[] getStackTrace() {
        return stackTrace != null ? stackTrace.clone() : Trace.decode(frames);
    }

    //@ signals (NullPointerException) !\nonnullelements(trace);
    //@ assignable stackTrace; guarantees strong;
    //@ calls \nothing;
    public void setStackTrace(StackTraceElement[] trace) {
        for (int at = 0; at < trace.length; at++) {
            if (trace[at] == null) throw new NullPointerException("stackTrace[" + at + "]");
        }
        if (!ignoresTrace) stackTrace = trace.clone();
    }

    public void printStackTrace() { printStackTrace(System.err); }
    public void printStackTrace(PrintStream stream) { stream.print(Trace.render(this)); }
}
