/** Reads private state. */
final class WitnessFields {
    /** The field `name` that the class `owner` declares, of `holder`. */
    static Object read(Object holder, String owner, String name) throws Exception {
        Class<?> type = holder.getClass();
        while (!type.getName().equals(owner)) type = type.getSuperclass();
        for (java.lang.reflect.Field field : type.getDeclaredFields()) {
            if (!field.getName().equals(name)) continue;
            field.setAccessible(true);
            return field.get(holder);
        }
        throw new NoSuchFieldException(name);
    }

    static long integer(Object value) {
        return value instanceof Character unit ? unit : ((Number) value).longValue();
    }
}
