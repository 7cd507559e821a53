package java.lang;

/** The part of the interpreter that is written in Java. Stack traces leave its frames out. */
final class VirtualMachine {
    // The interpreter calls these by name.

    static void raiseNullPointer(String message) { throw new NullPointerException(message); }
    static void raiseNegativeSize(int size) { throw new NegativeArraySizeException("" + size); }
    static void raiseDivisionByZero() { throw new ArithmeticException("/ by zero"); }
    static void raiseOutOfMemory() { throw new OutOfMemoryError("Java heap space"); }
    static void raiseStackOverflow() { throw new StackOverflowError(); }

    static void raiseArrayIndex(int index, int length) {
        throw new ArrayIndexOutOfBoundsException(
            "Index " + index + " out of bounds for length " + length);
    }

    static void raiseArrayStore(Object value) {
        throw new ArrayStoreException(value.getClass().getName());
    }

    static void raiseClassCast(Object value, Class<?> target) {
        String from = value.getClass().getName();
        String to = target.getName();
        String home = homeOf(value.getClass());
        String homes = home.equals(homeOf(target))
            ? from + " and " + to + " are in " + home
            : from + " is in " + home + "; " + to + " is in " + homeOf(target);
        throw new ClassCastException(
            "class " + from + " cannot be cast to class " + to + " (" + homes + ")");
    }

    static void reportUncaught(Throwable uncaught) {
        System.err.print("Exception in thread \"main\" ");
        uncaught.printStackTrace();
    }

    /** JLS 12.4.2, for one thread. A class counts as ready while its initialiser runs. */
    static void initialize(Class<?> type) {
        if (isReady(type)) return;
        if (type.failure != null) throw unusable(type);
        setReady(type, true);
        try {
            for (Class<?> earlier : prerequisites(type)) initialize(earlier);
            runInitializer(type);
        } catch (Throwable failure) {
            setReady(type, false);
            type.failure = failure;
            throw failure instanceof Error
                ? (Error) failure : new ExceptionInInitializerError(failure);
        }
    }

    private static Error unusable(Class<?> type) {
        Error error = new NoClassDefFoundError("Could not initialize class " + type.getName());
        error.initCause(
            new ExceptionInInitializerError("Exception " + type.failure + " [in thread \"main\"]"));
        return error;
    }

    private static String homeOf(Class<?> type) {
        return type.getPackageName().startsWith("java.")
            ? "module java.base of loader 'bootstrap'"
            : "unnamed module of loader 'app'";
    }

    /** What `array.clone()` is lowered to when the class of the array is not known. */
    /*@ ensures \result != null && \fresh(\result) && \typeof(\result) == \typeof(array);
      @ ensures array instanceof Object[] ==> \result instanceof Object[]
      @     && ((Object[]) \result).length == ((Object[]) array).length
      @     && (\forall int i; 0 <= i < ((Object[]) array).length;
      @             ((Object[]) \result)[i] == ((Object[]) array)[i]);
      @ assignable \nothing; guarantees nothrow;
      @*/
    static Object cloneArray(Object array) { return copy(array); }

    private static native boolean isReady(Class<?> type);
    private static native void setReady(Class<?> type, boolean isReady);
    private static native void runInitializer(Class<?> type);

    /** The superclass, and the interfaces above `type` that have default methods. */
    private static native Class<?>[] prerequisites(Class<?> type);

    /** A new object or array with the same class and contents. */
    static native Object copy(Object original);

    /** The calls in progress, innermost first, less those that are building `thrown`. */
    static native int[] captureFrames(Throwable thrown);

    /** The class, method, file and line of a pair of numbers from `captureFrames`. */
    static native String[] describeFrame(int routine, int instruction);

    /** Ends the run, saying that `feature` is not supported. */
    static native void stop(String feature);
}
