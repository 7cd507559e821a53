import java.lang.reflect.*;
import java.util.*;

/** Every field and array element that can be reached from some objects, at one moment. */
final class Graph {
    /** `field` is null for an array's element. */
    private record Slot(Object object, Field field, int index) {
        Object read() throws IllegalAccessException {
            return field == null ? Array.get(object, index) : field.get(object);
        }

        boolean isPrimitive() {
            return (field == null ? object.getClass().getComponentType() : field.getType())
                    .isPrimitive();
        }

        String name() {
            if (field == null) return "an element of a " + object.getClass().getSimpleName();
            return field.getDeclaringClass().getSimpleName() + "." + field.getName();
        }
    }

    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            if (type.getSuperclass() != null) fields.addAll(get(type.getSuperclass()));
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                    fields.add(field);
                }
            }
            return fields;
        }
    };

    private final List<Slot> slots = new ArrayList<>();
    private final List<Object> values = new ArrayList<>();
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

    /** Starts from `roots` and the static fields of `owner`. */
    Graph(Class<?> owner, List<Object> roots) throws IllegalAccessException {
        for (Field field : owner.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers())) {
                field.setAccessible(true);
                slots.add(new Slot(null, field, 0));
            }
        }
        roots.forEach(this::visit);
        while (values.size() < slots.size()) {
            Object value = slots.get(values.size()).read();
            values.add(value);
            visit(value);
        }
    }

    /** A stand-in counts its calls, which is the test's state and not the JDK's. */
    private void visit(Object object) {
        if (object == null || object instanceof Proxy || !seen.add(object)) return;
        for (Field field : FIELDS.get(object.getClass())) {
            if (!NotState.includes(object, field)) slots.add(new Slot(object, field, 0));
        }
        if (!object.getClass().isArray()) return;
        for (int at = 0; at < Array.getLength(object); at++) slots.add(new Slot(object, null, at));
    }

    /** The names of the places that hold something else by now. */
    List<String> changes() throws IllegalAccessException {
        List<String> names = new ArrayList<>();
        for (int at = 0; at < slots.size(); at++) {
            Slot slot = slots.get(at);
            Object before = values.get(at);
            if (slot.isPrimitive() ? !before.equals(slot.read()) : before != slot.read()) {
                names.add(slot.name());
            }
        }
        return names;
    }
}
