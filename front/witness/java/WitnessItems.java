/** Fills collections. */
final class WitnessItems {
    static <C extends java.util.Collection> C with(C collection, Object first, Object second) {
        collection.add(first);
        collection.add(second);
        return collection;
    }

    static <M extends java.util.Map> M mapping(M map, Object key, Object value) {
        map.put(key, value);
        return map;
    }
}
