import java.lang.reflect.*;
import java.util.*;

/** One inferred level, and the method or constructor of the running JDK that it is about. */
record Claim(Executable target, String title, boolean isNothrow) {
    /** Reads the level, class and signature, with tabs between. Null if not found. */
    static Claim parse(String line) {
        String[] columns = line.split("\t", -1);
        Class<?> owner = classNamed(columns[1]);
        if (owner == null) return null;
        List<Executable> members = new ArrayList<>(List.of(owner.getDeclaredMethods()));
        members.addAll(List.of(owner.getDeclaredConstructors()));
        members.removeIf(member -> member.isSynthetic() || !signature(member).equals(columns[2]));
        if (members.size() != 1 || !members.get(0).trySetAccessible()) return null;
        return new Claim(members.get(0), columns[1] + "." + columns[2], columns[0].equals("nothrow"));
    }

    private static Class<?> classNamed(String name) {
        try {
            return Class.forName(name);
        } catch (ClassNotFoundException nested) {
            int dot = name.lastIndexOf('.');
            if (dot < 0) return null;
            return classNamed(name.substring(0, dot) + "$" + name.substring(dot + 1));
        }
    }

    private static String signature(Executable member) {
        String name = member instanceof Method ? member.getName()
                                               : member.getDeclaringClass().getSimpleName();
        StringJoiner signature = new StringJoiner(",", name + "(", ")");
        for (Type type : member.getGenericParameterTypes()) signature.add(simpleName(type));
        return signature.toString();
    }

    private static String simpleName(Type type) {
        if (type instanceof ParameterizedType generic) return simpleName(generic.getRawType());
        if (type instanceof GenericArrayType array) {
            return simpleName(array.getGenericComponentType()) + "[]";
        }
        return type instanceof Class<?> plain ? plain.getSimpleName() : type.getTypeName();
    }

    boolean needsReceiver() {
        return target instanceof Method && !Modifier.isStatic(target.getModifiers());
    }

    /** Whether a call on an object of `type` runs this very method, and no override. */
    boolean runsOn(Class<?> type) {
        Class<?> owner = target.getDeclaringClass();
        if (!owner.isAssignableFrom(type)) return false;
        if (Modifier.isPrivate(target.getModifiers())) return true;
        for (Class<?> each = type; each != null; each = each.getSuperclass()) {
            if (Arrays.stream(each.getDeclaredMethods()).anyMatch(this::hasShapeOf)) {
                return each == owner;
            }
        }
        return Arrays.stream(type.getMethods()).filter(this::hasShapeOf).allMatch(target::equals);
    }

    private boolean hasShapeOf(Method method) {
        return method.getName().equals(target.getName())
                && Arrays.equals(method.getParameterTypes(), target.getParameterTypes());
    }

    /** What the call throws, or null. */
    Throwable call(Object receiver, Object[] arguments) throws ReflectiveOperationException {
        try {
            if (target instanceof Method method) method.invoke(receiver, arguments);
            else ((Constructor<?>) target).newInstance(arguments);
            return null;
        } catch (InvocationTargetException wrapper) {
            return wrapper.getCause();
        }
    }
}
