package java.lang;

import java.io.Serializable;
import java.util.Objects;

//@ immutable
public final class StackTraceElement implements Serializable {
    private final String className;
    private final String methodName;
    private final String fileName;
    private final int lineNumber;

    public StackTraceElement(String className, String methodName, String fileName, int lineNumber) {
        this.className = Objects.requireNonNull(className, "Declaring class is null");
        this.methodName = Objects.requireNonNull(methodName, "Method name is null");
        this.fileName = fileName;
        this.lineNumber = lineNumber;
    }

    //@ ensures \result != null; guarantees nothrow; pure
    public String getClassName() { return className; }

    //@ ensures \result != null; guarantees nothrow; pure
    public String getMethodName() { return methodName; }

    public /*@ pure @*/ String getFileName() { return fileName; }
    public /*@ pure @*/ int getLineNumber() { return lineNumber; }

    //@ ensures \result != null; guarantees nothrow; pure
    public String toString() {
        String place = fileName == null ? "Unknown Source"
            : lineNumber < 0 ? fileName : fileName + ":" + lineNumber;
        return className + "." + methodName + "(" + place + ")";
    }

    //@ guarantees nothrow; pure
    public boolean equals(Object other) {
        return other instanceof StackTraceElement && toString().equals(other.toString());
    }

    //@ guarantees nothrow; pure
    public int hashCode() { return toString().hashCode(); }
}
