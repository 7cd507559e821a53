package java.util;

/**
 * Not in the JDK: how the maps and sets are run. The rows lie in a list in the order of their
 * keys, or of their buckets, which gives the JDK's order of iteration.
 */
final class Table<K, V> {
    private final ArrayList<Row<K, V>> rows = new ArrayList<>();
    private final boolean isSorted;
    private final Comparator<? super K> order;
    private int buckets;

    /** The same rows in the order of iteration. */
    ArrayList<Row<K, V>> shown = rows;

    Table(int capacity) {
        if (capacity < 0) {
            throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        }
        isSorted = false;
        order = null;
        for (buckets = 1; buckets < Math.min(capacity, 1 << 30); ) buckets *= 2;
    }

    Table(Comparator<? super K> order) {
        isSorted = true;
        this.order = order;
    }

    static int capacityFor(int size) { return (int) (size / 0.75f) + 1; }

    void keepInsertionOrder() { shown = new ArrayList<>(); }

    /** Null if there is none. */
    Row<K, V> find(Object key) {
        int place = placeOf(key, hashOf(key));
        return place < 0 ? null : rows.get(place);
    }

    V get(Object key, V fallback) {
        Row<K, V> row = find(key);
        return row == null ? fallback : row.value;
    }

    V put(K key, V value) {
        if (isSorted && rows.isEmpty()) compare(key, key);
        int hash = hashOf(key);
        int place = placeOf(key, hash);
        if (place >= 0) return rows.get(place).setValue(value);
        Row<K, V> row = new Row<>(key, hash, value);
        rows.add(-place - 1, row);
        if (shown != rows) shown.add(row);
        if (!isSorted && rows.size() > buckets * 0.75f) doubleBuckets();
        return null;
    }

    V remove(Object key) {
        Row<K, V> row = find(key);
        if (row == null) return null;
        drop(row);
        return row.value;
    }

    void clear() {
        rows.clear();
        shown.clear();
    }

    K keyAtEnd(boolean isLast) {
        if (rows.isEmpty()) throw new NoSuchElementException();
        return rows.get(isLast ? rows.size() - 1 : 0).key;
    }

    Set<K> keys() { return new View<>(Part.KEY); }
    Collection<V> values() { return new View<>(Part.VALUE); }
    Set<Map.Entry<K, V>> entries() { return new View<>(Part.ENTRY); }

    private int hashOf(Object key) {
        int hash = isSorted ? 0 : Objects.hashCode(key);
        return hash ^ hash >>> 16;
    }

    private int compare(Object left, K right) {
        if (order != null) return order.compare((K) left, right);
        return ((Comparable<K>) left).compareTo(right);
    }

    /** The index of the key's row, or else -1 less the index that it would get. */
    private int placeOf(Object key, int hash) {
        if (isSorted && order == null) Objects.requireNonNull(key);
        int bucket = hash & buckets - 1;
        int low = 0;
        for (int high = rows.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            Row<K, V> row = rows.get(middle);
            int side = isSorted ? compare(key, row.key) : bucket - (row.hash & buckets - 1);
            if (isSorted && side == 0) return middle;
            if (side > 0) low = middle + 1;
            else high = middle;
        }
        for (; !isSorted && low < rows.size(); low++) {
            Row<K, V> row = rows.get(low);
            if ((row.hash & buckets - 1) != bucket) break;
            if (row.hash == hash && Objects.equals(key, row.key)) return low;
        }
        return -low - 1;
    }

    private void doubleBuckets() {
        ArrayList<Row<K, V>> upper = new ArrayList<>();
        int kept = 0;
        for (Row<K, V> row : rows) {
            if ((row.hash & buckets) == 0) rows.set(kept++, row);
            else upper.add(row);
        }
        for (Row<K, V> row : upper) rows.set(kept++, row);
        buckets *= 2;
    }

    private void drop(Row<K, V> row) {
        dropFrom(rows, row);
        if (shown != rows) dropFrom(shown, row);
    }

    private static void dropFrom(ArrayList<?> list, Object row) {
        int index = 0;
        while (list.get(index) != row) index++;
        list.remove(index);
    }

    static final class Row<K, V> implements Map.Entry<K, V> {
        private final K key;
        private final int hash;
        private V value;

        Row(K key, int hash, V value) {
            this.key = key;
            this.hash = hash;
            this.value = value;
        }

        public K getKey() { return key; }
        public V getValue() { return value; }
        public int hashCode() { return Objects.hashCode(key) ^ Objects.hashCode(value); }
        public String toString() { return key + "=" + value; }

        public V setValue(V next) {
            V replaced = value;
            value = next;
            return replaced;
        }

        public boolean equals(Object other) {
            return other instanceof Map.Entry<?, ?> entry && Objects.equals(key, entry.getKey())
                    && Objects.equals(value, entry.getValue());
        }
    }

    private enum Part { KEY, VALUE, ENTRY }

    private final class View<E> extends AbstractSet<E> {
        private final Part part;

        View(Part part) { this.part = part; }

        public int size() { return rows.size(); }
        public void clear() { Table.this.clear(); }

        public boolean contains(Object item) {
            return part == Part.KEY ? find(item) != null : super.contains(item);
        }

        public Iterator<E> iterator() {
            return new Cursor<E>(shown) {
                E show(Object item) {
                    Row<K, V> row = (Row<K, V>) item;
                    return (E) (part == Part.KEY ? row.key : part == Part.VALUE ? row.value : row);
                }

                void removeAt(int index) { drop(shown.get(index)); }
            };
        }
    }
}
