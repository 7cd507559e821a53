package surety;

/** What is compared of a call's result. Witnesses take this class in. */
public final class Results {
    /** Starts the text of an object that is known only by its class. */
    private static final String OPAQUE = "an object of ";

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
        if (!result.getClass().isArray()) return OPAQUE + result.getClass().getName();
        String text = "";
        for (int index = 0; index < java.lang.reflect.Array.getLength(result); index++) {
            text += (index > 0 ? ", " : "") + of(java.lang.reflect.Array.get(result, index));
        }
        return "[" + text + "]";
    }
}
