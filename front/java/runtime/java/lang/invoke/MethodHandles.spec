package java.lang.invoke;

import java.lang.reflect.Field;
import surety.Handles;

/** As far as it makes VarHandles. No access is refused. */
public class MethodHandles {
    public static Lookup lookup() { return new Lookup(Handles.caller()); }

    public static Lookup privateLookupIn(Class<?> type, Lookup caller)
            throws IllegalAccessException {
        return new Lookup(type);
    }

    public static VarHandle arrayElementVarHandle(Class<?> arrayType) {
        if (!arrayType.isArray()) throw new IllegalArgumentException("not an array: " + arrayType);
        return VarHandle.ofElements(arrayType);
    }

    public static final class Lookup {
        private final Class<?> host;

        private Lookup(Class<?> host) { this.host = host; }

        public Class<?> lookupClass() { return host; }

        public VarHandle findVarHandle(Class<?> holder, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            return find(holder, name, type, false);
        }

        public VarHandle findStaticVarHandle(Class<?> holder, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            Handles.initialize(holder);
            return find(holder, name, type, true);
        }

        public VarHandle unreflectVarHandle(Field field) throws IllegalAccessException {
            Handles.initialize(Handles.ownerOf(field));
            return VarHandle.of(Handles.numberOf(field));
        }

        private static VarHandle find(Class<?> holder, String name, Class<?> type, boolean isStatic)
                throws NoSuchFieldException, IllegalAccessException {
            int field = Handles.find(holder, name);
            if (field < 0 || Handles.typeOf(field) != type) throw new NoSuchFieldException(name);
            if (Handles.isStatic(field) != isStatic) throw new IllegalAccessException(name);
            return VarHandle.of(field);
        }
    }
}
