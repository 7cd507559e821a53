package surety;

/** What is compared of a call's result. Witnesses take this class in. */
public final class Results {
    private final Object value;
    private final Results holder;

    private Results(Object value, Results holder) {
        this.value = value;
        this.holder = holder;
    }

    /** Null, a box of a primitive, or a text. */
    public static Object of(Object result) { return of(result, null, false); }

    /** A result that is declared a primitive needs no mark of its class. */
    public static Object of(long result) { return result; }

    public static Object of(int result) { return result; }

    public static Object of(char result) { return of((Object) result); }

    /** For an object that no other call can change, so that all its fields count. */
    public static Object ofFresh(Object result) { return of(result, null, true); }

    private static Object of(Object value, Results holder, boolean isFresh) {
        if (value == null || value instanceof Integer || value instanceof Boolean) return value;
        if (value instanceof CharSequence) return quoted(value.toString(), '"');
        if (value instanceof Character) return quoted(value.toString(), '\'');
        if (value instanceof Enum<?> constant) return constant.name();
        if (value instanceof Number) return numeral(value);
        if (value instanceof Class) return value.toString();
        int distance = 1;
        for (Results outer = holder; outer != null; outer = outer.holder, distance++) {
            if (outer.value == value) return "(cycle of " + distance + ")";
        }
        return new Results(value, holder).contents(isFresh);
    }

    /** Numbers of two classes are never equal. */
    private static String numeral(Object number) {
        if (number instanceof Double) return number.toString();
        if (number instanceof Long) return number + "L";
        if (number instanceof Float) return number + "f";
        String name = number.getClass().getName();
        return name.substring(name.lastIndexOf('.') + 1) + "(" + number + ")";
    }

    private static String quoted(String text, char quote) {
        StringBuilder literal = new StringBuilder().append(quote);
        for (int index = 0; index < text.length(); index++) {
            char unit = text.charAt(index);
            if (unit == quote || unit == '\\') {
                literal.append('\\').append(unit);
            } else if (unit == '\n') {
                literal.append("\\n");
            } else if (unit < ' ' || unit >= 0xD800) {
                literal.append('\\').append('u').append(Integer.toHexString(0x10000 + unit).substring(1));
            } else {
                literal.append(unit);
            }
        }
        return literal.append(quote).toString();
    }

    private Object part(Object part) { return of(part, this, false); }

    private String contents(boolean isFresh) {
        if (value.getClass().isArray()) return items(value);
        if (value instanceof java.util.Optional<?> optional) {
            return "Optional[" + part(optional.orElse(null)) + "]";
        }
        if (value instanceof java.util.Map.Entry<?, ?> entry) {
            return part(entry.getKey()) + "=" + part(entry.getValue());
        }
        if (value instanceof java.util.Map<?, ?> map) return items(map.entrySet().toArray());
        if (value instanceof java.util.Collection<?> items) return items(items.toArray());
        String name = value.getClass().getName();
        if (name.startsWith("java.util.Optional")) return value.toString();
        return name + "{" + (value instanceof java.util.Iterator ? "" : fields(isFresh)) + "}";
    }

    private String items(Object array) {
        String text = "";
        for (int index = 0; index < java.lang.reflect.Array.getLength(array); index++) {
            text += (index > 0 ? ", " : "") + part(java.lang.reflect.Array.get(array, index));
        }
        return "[" + text + "]";
    }

    /** A record's components, or else the plain values that cannot change any more. */
    private String fields(boolean isFresh) {
        String text = "";
        Class<?> type = value.getClass();
        for (; !type.getName().startsWith("java."); type = type.getSuperclass()) {
            for (java.lang.reflect.Field field : type.getDeclaredFields()) {
                int modifiers = field.getModifiers();
                if (java.lang.reflect.Modifier.isStatic(modifiers)
                        || !isFresh && !java.lang.reflect.Modifier.isFinal(modifiers)) {
                    continue;
                }
                Object held = read(field);
                if (value instanceof Record || isPlain(held)) {
                    text += (text.isEmpty() ? "" : ", ") + field.getName() + "=" + part(held);
                }
            }
        }
        return text;
    }

    private static boolean isPlain(Object value) {
        return value instanceof String || value instanceof Boolean || value instanceof Character
            || value instanceof Enum || value instanceof Record
            || value instanceof Number && value.getClass().getName().startsWith("java.lang.");
    }

    private Object read(java.lang.reflect.Field field) {
        try {
            field.setAccessible(true);
            return field.get(value);
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }
}
