package java.util;

/** Not in the JDK: how `Map.of` is run, as far as to refuse a null or a repeated key. */
final class FixedMap {
    private FixedMap() { }

    static <K, V> Map<K, V> of(Object... keysAndValues) {
        for (int at = 0; at < keysAndValues.length; at += 2) {
            Object key = Objects.requireNonNull(keysAndValues[at]);
            Objects.requireNonNull(keysAndValues[at + 1]);
            for (int earlier = 0; earlier < at; earlier += 2) {
                if (key.equals(keysAndValues[earlier]))
                    throw new IllegalArgumentException("duplicate key: " + key);
            }
        }
        return immutableMap();
    }

    static <K, V> Map<K, V> ofEntries(Map.Entry<?, ?>[] entries) {
        Object[] keysAndValues = new Object[2 * entries.length];
        for (int at = 0; at < entries.length; at++) {
            keysAndValues[2 * at] = entries[at].getKey();
            keysAndValues[2 * at + 1] = entries[at].getValue();
        }
        return of(keysAndValues);
    }

    private static native <K, V> Map<K, V> immutableMap();
}
