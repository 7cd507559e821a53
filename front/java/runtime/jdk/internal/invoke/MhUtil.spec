package jdk.internal.invoke;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** JDK 25 makes its VarHandles through this class. */
public final class MhUtil {
    public static VarHandle findVarHandle(MethodHandles.Lookup lookup, String name, Class<?> type) {
        return findVarHandle(lookup, lookup.lookupClass(), name, type);
    }

    public static VarHandle findVarHandle(MethodHandles.Lookup lookup, Class<?> holder, String name,
                                          Class<?> type) {
        try {
            return lookup.findVarHandle(holder, name, type);
        } catch (NoSuchFieldException | IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }
}
