import java.util.*;
import java.util.stream.*;

/** The library's contracts do not hide what a wrapper with no contract passes its work to. */
class UnknownWrappers {
    private int count;

    private final Set<String> evicting = Collections.newSetFromMap(new LinkedHashMap<>() {
        protected boolean removeEldestEntry(Map.Entry<String, Boolean> eldest) { //~ guarantee nothrow
            return count++ < 0;
        }
    });
    private final Set<String> plain = new HashSet<>();
    private final Iterator<Integer> numbers = IntStream.generate(() -> count++).boxed().iterator();
    private final Scanner words = new Scanner((Readable) buffer -> count++ < 0 ? 0 : -1);

    void throughSet() { //~ guarantee basic
        int before = count;
        try { evicting.add("a"); } catch (Throwable ignored) {}
        if (count != before) throw new IllegalStateException();
    }

    void pastSet() { //~ guarantee nothrow
        int before = count;
        try { plain.add("a"); } catch (Throwable ignored) {}
        if (count != before) throw new IllegalStateException();
    }

    void throughPipeline() { //~ guarantee basic
        int before = count;
        try { numbers.next(); } catch (Throwable ignored) {}
        if (count != before) throw new IllegalStateException();
    }

    void throughScanner() { //~ guarantee basic
        int before = count;
        try { words.hasNext(); } catch (Throwable ignored) {}
        if (count != before) throw new IllegalStateException();
    }
}
