package surety;

/** What is compared of a call's result. Witnesses take this class in. */
public final class Results {
    /** Null, a box of a primitive, or a text. */
    public static Object of(Object result) {
        if (result == null || result instanceof Integer || result instanceof Boolean
                || result instanceof Long) {
            return result;
        }
        if (result instanceof CharSequence) return "\"" + result + "\"";
        if (result instanceof Number || result instanceof Character || result instanceof Enum
                || result instanceof Record) {
            return result.toString();
        }
        if (result instanceof java.util.Optional<?> optional) {
            return "Optional[" + of(optional.orElse(null)) + "]";
        }
        if (result instanceof java.util.Map.Entry<?, ?> entry) {
            return of(entry.getKey()) + "=" + of(entry.getValue());
        }
        if (result instanceof java.util.Map<?, ?> map) return of(map.entrySet());
        if (result instanceof java.util.Collection<?> items) return of(items.toArray());
        if (!result.getClass().isArray()) return constantsOf(result);
        String text = "";
        for (int index = 0; index < java.lang.reflect.Array.getLength(result); index++) {
            text += (index > 0 ? ", " : "") + of(java.lang.reflect.Array.get(result, index));
        }
        return "[" + text + "]";
    }

    /** The class, and the final fields that hold plain values. The rest may still change. */
    private static String constantsOf(Object result) {
        String text = "";
        Class<?> type = result.getClass();
        for (; !type.getName().startsWith("java."); type = type.getSuperclass()) {
            for (java.lang.reflect.Field field : type.getDeclaredFields()) {
                int modifiers = field.getModifiers();
                if (!java.lang.reflect.Modifier.isFinal(modifiers)
                        || java.lang.reflect.Modifier.isStatic(modifiers)) {
                    continue;
                }
                Object value = valueOf(field, result);
                if (isPlain(value)) text += (text.isEmpty() ? "" : ", ") + field.getName() + "=" + of(value);
            }
        }
        boolean isView = result instanceof java.util.Iterator;
        return result.getClass().getName() + "{" + (isView ? "" : text) + "}";
    }

    private static boolean isPlain(Object value) {
        return value instanceof String || value instanceof Boolean || value instanceof Character
            || value instanceof Enum
            || value instanceof Number && value.getClass().getName().startsWith("java.lang.");
    }

    private static Object valueOf(java.lang.reflect.Field field, Object holder) {
        try {
            field.setAccessible(true);
            return field.get(holder);
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }
}
