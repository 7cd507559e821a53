import java.io.File;
import java.io.StringWriter;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.channels.Channel;
import java.text.DateFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.StringJoiner;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.ReentrantLock;

/** What can be seen, at one moment, of the objects of one call. */
final class Observation {
    private final Map<Object, List<Object>> contents = new IdentityHashMap<>();
    private final List<Iterator<?>> iterators = new ArrayList<>();
    final boolean wasInterrupted = Thread.currentThread().isInterrupted();
    private final List<Object> standardStreams = standardStreams();

    /** Null unless it is watched. */
    private Map<String, Long> disk;

    Observation(List<Object> objects) {
        for (Object object : objects) {
            try {
                contents.put(object, look(object));
                if (object instanceof Collection<?> items) iterators.add(items.iterator());
                if (object instanceof Map<?, ?> map) iterators.add(map.keySet().iterator());
            } catch (ConcurrentModificationException stale) {
                contents.put(object, null);
            }
        }
    }

    /** The elements of an array or collection, and so on; null if it was not or cannot be seen. */
    List<Object> contentsOf(Object object) { return contents.get(object); }

    void watchDisk() { disk = filesHere(); }

    /** Which of the things outside the call's objects has changed, as a frame would name it. */
    List<String> changedElsewhere() {
        List<String> changed = new ArrayList<>();
        if (Thread.currentThread().isInterrupted() != wasInterrupted) changed.add("interrupted");
        if (disk != null && !disk.equals(filesHere())) changed.add("theDisk");
        if (!same(standardStreams, standardStreams())) changed.add("a standard stream");
        return changed;
    }

    private static List<Object> standardStreams() {
        return Arrays.asList(System.in, System.out, System.err);
    }

    private static Map<String, Long> filesHere() {
        Map<String, Long> sizes = new HashMap<>();
        for (File file : new File(".").listFiles()) sizes.put(file.getName(), file.length());
        return sizes;
    }

    boolean saw(Object object) { return contents.containsKey(object); }

    boolean isStillTrue() {
        Observation now = new Observation(new ArrayList<>(contents.keySet()));
        return contents.keySet().stream().allMatch(
                key -> same(contentsOf(key), now.contentsOf(key)));
    }

    /** Whether the iterators that were opened then can still be used. It advances them. */
    boolean iteratorsSurvive() {
        for (Iterator<?> iterator : iterators) {
            try {
                iterator.next();
            } catch (NoSuchElementException exhausted) {
                continue;
            } catch (ConcurrentModificationException stale) {
                return false;
            }
        }
        return true;
    }

    /** A map has the number of its entries first. */
    static List<Object> look(Object object) {
        List<Object> seen = new ArrayList<>();
        if (object instanceof Collection<?> items) {
            items.forEach(seen::add);
        } else if (object instanceof Map<?, ?> map) {
            seen.add(map.size());
            map.forEach((key, value) -> { seen.add(key); seen.add(value); });
        } else if (object instanceof ReentrantLock lock) {
            seen.add(lock.getHoldCount());
        } else if (object instanceof ByteBuffer buffer) {
            seen.addAll(List.of(buffer.position(), buffer.limit()));
        } else if (object instanceof Channel channel) {
            seen.add(channel.isOpen());
        } else if (object instanceof DateFormat format) {
            seen.add(format.getCalendar().getTimeInMillis());
        } else if (object instanceof Semaphore permits) {
            seen.add(permits.availablePermits());
        } else if (object instanceof StringWriter || object instanceof StringBuilder
                || object instanceof StringJoiner
                || object instanceof StringBuffer) {
            seen.add(object.toString().intern());
        } else if (object != null && object.getClass().isArray()) {
            for (int at = 0; at < Array.getLength(object); at++) seen.add(Array.get(object, at));
        }
        return seen;
    }

    static boolean same(List<Object> left, List<Object> right) {
        if (left == null || right == null || left.size() != right.size()) return left == right;
        for (int at = 0; at < left.size(); at++) {
            Object item = left.get(at);
            boolean isBoxed =
                    item instanceof Number || item instanceof Character || item instanceof Boolean;
            if (item != right.get(at) && !(isBoxed && item.equals(right.get(at)))) return false;
        }
        return true;
    }
}
