import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Looks inside the JDK's objects, in the packages that sample.py opens. */
final class Holdings {
    private static final int DEPTH = 3;

    private Holdings() { }

    static Object field(Object object, String name) {
        for (Field field : fields(object.getClass())) {
            if (field.getName().equals(name)) return read(field, object);
        }
        throw new IllegalArgumentException("no field " + name + " in " + object.getClass());
    }

    static boolean holds(Object holder, Object wanted) { return holds(holder, wanted, DEPTH); }

    private static boolean holds(Object holder, Object wanted, int depth) {
        if (holder == wanted) return true;
        if (holder == null || depth == 0) return false;
        List<Object> parts = new ArrayList<>();
        if (holder instanceof Object[] elements) parts.addAll(Arrays.asList(elements));
        for (Field field : fields(holder.getClass())) parts.add(read(field, holder));
        return parts.stream().anyMatch(part -> holds(part, wanted, depth - 1));
    }

    private static List<Field> fields(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (; type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                boolean isPart =
                        !Modifier.isStatic(field.getModifiers()) && !field.getType().isPrimitive();
                if (isPart && field.trySetAccessible()) fields.add(field);
            }
        }
        return fields;
    }

    private static Object read(Field field, Object object) {
        try {
            return field.get(object);
        } catch (IllegalAccessException impossible) {
            throw new AssertionError(impossible);
        }
    }
}
