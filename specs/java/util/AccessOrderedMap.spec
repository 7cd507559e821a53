package java.util;

/** Not in the JDK: what `new LinkedHashMap(int, float, boolean)` makes, for the prover. */
final class AccessOrderedMap<K, V> extends LinkedHashMap<K, V> implements AccessOrder { }
