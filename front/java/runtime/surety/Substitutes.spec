package surety;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.concurrent.ThreadLocalRandom;

/** In a program with threads, `Class_method` runs in the place of that method of the library. */
final class Substitutes {
    static void Object_wait(Object monitor) throws InterruptedException { Object_wait(monitor, 0); }

    static void Object_wait(Object monitor, long millis) throws InterruptedException {
        long nanos = Threads.limit(millis);
        Threads.requireEntries(monitor);
        Threads.checkInterrupt();
        Threads.awaitInterruptibly(monitor, monitor, nanos);
    }

    static void Object_wait(Object monitor, long millis, int nanos) throws InterruptedException {
        Object_wait(monitor, nanos > 0 && millis >= 0 ? millis + 1 : millis);
    }

    static void Object_notify(Object monitor) {
        Threads.requireEntries(monitor);
        Threads.wakeAny(monitor);
    }

    static void Object_notifyAll(Object monitor) {
        Threads.requireEntries(monitor);
        Threads.wakeAll(monitor);
    }

    // The library's own caches of boxes are filled as they are used, which threads would race on.
    static native Byte Byte_valueOf(byte value);
    static native Character Character_valueOf(char value);
    static native Integer Integer_valueOf(int value);
    static native Long Long_valueOf(long value);
    static native Short Short_valueOf(short value);

    static Field Class_getDeclaredField(Class<?> type, String name) throws NoSuchFieldException {
        for (Field field : type.getDeclaredFields()) {
            if (field.getName().equals(name)) return field;
        }
        throw new NoSuchFieldException(name);
    }

    /** Libraries ask whether Unsafe has the updates of Java 8. */
    static Method Class_getMethod(Class<?> type, String name, Class<?>[] parameters) {
        if (!type.getName().equals("sun.misc.Unsafe") || !name.startsWith("getAnd")) {
            Threads.stop("reflection on methods");
        }
        return Handles.allocate(Method.class);
    }

    static Class<?> Field_getDeclaringClass(Field field) { return Handles.ownerOf(field); }

    // No property is set.
    static String System_getProperty(String key) { return setting(null); }
    static Object System_getSecurityManager() { return null; }
    static boolean Boolean_getBoolean(String key) { return setting(false); }
    static Integer Integer_getInteger(String key, int fallback) { return setting(fallback); }
    static Long Long_getLong(String key, long fallback) { return setting(fallback); }

    /** With one processor, code that is explored would leave out its paths for contention. */
    static int Runtime_availableProcessors(Runtime runtime) {
        return setting(Threads.isObserved() ? 2 : 1);
    }

    private static <T> T setting(T value) {
        Threads.noteSetting();
        return value;
    }

    static boolean AtomicLong_VMSupportsCS8() { return true; }
    static double Math_random() { return ThreadLocalRandom.current().nextDouble(); }

    // The machine calls the rest by name.

    /** The classes of the boxes that a VarHandle may give. */
    static Object[] boxes() { return new Object[] {Boolean.class, Float.class, Double.class}; }

    static void raiseNegativeLength() { throw new IllegalArgumentException(); }
    static void raiseFailedAllocation() { throw new OutOfMemoryError("Unable to allocate native memory"); }

    static void runThread(Thread thread) {
        try {
            thread.run();
        } catch (Throwable uncaught) {
            Thread.UncaughtExceptionHandler handler = thread.getUncaughtExceptionHandler();
            if (handler != null) {
                handler.uncaughtException(thread, uncaught);
            } else if (!Threads.isObserved()) {
                System.err.print("Exception in thread \"" + thread.getName() + "\" ");
                uncaught.printStackTrace();
            }
        } finally {
            Threads.end();
        }
    }

    /** System.arraycopy after its checks, with a step for each element. */
    static void moveEach(Object source, int from, Object target, int to, int count) {
        boolean isBackward = source == target && from < to;
        for (int done = 0; done < count; done++) {
            int offset = isBackward ? count - 1 - done : done;
            if (source instanceof Object[]) {
                ((Object[]) target)[to + offset] = ((Object[]) source)[from + offset];
            } else {
                Handles.storeBits(target, to + offset, Handles.loadBits(source, from + offset));
            }
        }
    }

    static Object copyEach(Object array) {
        int length = Array.getLength(array);
        Object copy = Array.newInstance(array.getClass().getComponentType(), length);
        moveEach(array, 0, copy, 0, length);
        return copy;
    }
}
