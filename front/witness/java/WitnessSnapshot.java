/** What some objects, and all that they lead to, hold at one moment. */
final class WitnessSnapshot {
    private static final int MOST_OBJECTS = 200;
    private static final int MOST_ELEMENTS = 64;

    private final String subject;
    private final String[] names;
    private final Object[] objects = new Object[MOST_OBJECTS];
    private final Object[][] contents = new Object[MOST_OBJECTS][];
    private final int[] holders = new int[MOST_OBJECTS];
    private final int[] places = new int[MOST_OBJECTS];
    private int count;

    /** A class among the roots stands for its static fields. `subject` is the class under test. */
    WitnessSnapshot(String subject, String[] names, Object[] roots) throws Exception {
        this.subject = subject;
        this.names = names;
        for (int at = 0; at < roots.length; at++) add(roots[at], -1, at);
        for (int holder = 0; holder < count; holder++) {
            contents[holder] = read(objects[holder], false);
            for (int at = 0; at < contents[holder].length; at++) {
                Object value = contents[holder][at];
                if (!(value instanceof Class)) add(value, holder, at);
            }
        }
    }

    /** The first place that holds something else by now, or null. */
    String change() throws Exception {
        for (int holder = 0; holder < count; holder++) {
            Object object = objects[holder];
            Object[] before = contents[holder];
            Object[] now = read(object, false);
            if (now.length != before.length) return "the size of " + path(holder);
            boolean isOrdered = object instanceof java.util.List || isOpen(object)
                || object.getClass().isArray();
            for (int at = 0; at < now.length; at++) {
                if (isOrdered ? !isSame(before[at], now[at]) : !isAmong(before[at], now)) {
                    return path(holder) + read(object, true)[at];
                }
            }
        }
        return null;
    }

    /** How often this thread holds the locks among the objects, in all. */
    int holds() {
        int holds = 0;
        for (int at = 0; at < count; at++) {
            Object object = objects[at];
            if (object instanceof java.util.concurrent.locks.ReentrantLock lock) {
                holds += lock.getHoldCount();
            } else if (object instanceof java.util.concurrent.locks.ReentrantReadWriteLock both) {
                holds += both.getReadHoldCount() + both.getWriteHoldCount();
            }
        }
        return holds;
    }

    private void add(Object object, int holder, int place) {
        if (object == null || isPlain(object) || count == MOST_OBJECTS) return;
        for (int at = 0; at < count; at++) {
            if (objects[at] == object) return;
        }
        holders[count] = holder;
        places[count] = place;
        objects[count++] = object;
    }

    private String path(int at) throws Exception {
        if (holders[at] < 0) return names[places[at]];
        Object[] labels = read(objects[holders[at]], true);
        return path(holders[at]) + (places[at] < labels.length ? labels[places[at]] : "");
    }

    /** The values that `object` holds, or else their labels. */
    private Object[] read(Object object, boolean wantsLabels) throws Exception {
        if (isOpen(object)) return readFields(object, wantsLabels);
        Object[] values = readOpaque(object);
        boolean isIndexed = object instanceof java.util.List || object.getClass().isArray();
        for (int at = 0; wantsLabels && at < values.length; at++) {
            values[at] = isIndexed ? "[" + at + "]" : "";
        }
        return values;
    }

    private Object[] readFields(Object object, boolean wantsLabels) throws Exception {
        Object[] values = new Object[0];
        boolean wantsStatics = object instanceof Class;
        Class<?> type = wantsStatics ? (Class<?>) object : object.getClass();
        for (; type != null && !isPlatform(type); type = type.getSuperclass()) {
            for (java.lang.reflect.Field field : type.getDeclaredFields()) {
                boolean isStatic = java.lang.reflect.Modifier.isStatic(field.getModifiers());
                if (isStatic != wantsStatics) continue;
                field.setAccessible(true);
                Object value = wantsLabels ? "." + field.getName() : field.get(object);
                values = joined(values, new Object[] {value});
            }
        }
        return values;
    }

    /** The platform's objects show only what their methods tell. */
    private static Object[] readOpaque(Object object) {
        if (object instanceof java.util.Collection<?> items) return items.toArray();
        if (object instanceof java.util.Map<?, ?> map) {
            return joined(map.keySet().toArray(), map.values().toArray());
        }
        if (object instanceof CharSequence || object instanceof Number) {
            return new Object[] {object.toString()};
        }
        int length = object.getClass().isArray() ? java.lang.reflect.Array.getLength(object) : 0;
        Object[] values = new Object[Math.min(length, MOST_ELEMENTS)];
        for (int at = 0; at < values.length; at++) {
            values[at] = java.lang.reflect.Array.get(object, at);
        }
        return values;
    }

    private boolean isOpen(Object object) {
        Class<?> type = object.getClass();
        return object instanceof Class || !type.isArray() && !isPlatform(type);
    }

    private boolean isPlatform(Class<?> type) {
        String name = type.getName();
        return !name.startsWith(subject) && (name.startsWith("java.") || name.startsWith("javax.")
            || name.startsWith("jdk.") || name.startsWith("sun."));
    }

    private static boolean isPlain(Object value) {
        return value instanceof String || value instanceof Boolean || value instanceof Character
            || value instanceof Number && value instanceof Comparable;
    }

    private static boolean isSame(Object before, Object now) {
        return before == now || isPlain(before) && before.equals(now);
    }

    private static boolean isAmong(Object before, Object[] now) {
        for (Object value : now) {
            if (isSame(before, value)) return true;
        }
        return false;
    }

    private static Object[] joined(Object[] first, Object[] second) {
        Object[] both = new Object[first.length + second.length];
        for (int at = 0; at < both.length; at++) {
            both[at] = at < first.length ? first[at] : second[at - first.length];
        }
        return both;
    }
}
