import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Stream;
import java.util.zip.*;

/** The library runs what it was given earlier, in calls that do not mention it. */
class KeptHelpers {
    private static int asked;

    private static class Key implements Comparable<Key> {
        public int compareTo(Key other) { return asked++; } //~ guarantee nothrow
        public String toString() { return asked++ > 0 ? "again" : "first"; } //~ guarantee nothrow
    }

    private static class Counting extends Deflater {
        public boolean finished() { return asked++ > 0; } //~ guarantee nothrow
    }

    private static class Single extends AbstractList<String> {
        public String get(int index) { asked++; return ""; } //~ guarantee nothrow
        public int size() { return 1; } //~ guarantee nothrow
    }

    private final OutputStream plain = new BufferedOutputStream(new ByteArrayOutputStream());
    private final OutputStream packed =
        new BufferedOutputStream(new DeflaterOutputStream(new ByteArrayOutputStream(), new Counting()));
    private final Object event = new EventObject(new Key());
    private final Object named = new EventObject("source");
    private final Object names = List.of("a");
    private final Iterator<Key> downwards =
        new ConcurrentSkipListSet<>(List.of(new Key())).descendingIterator();
    private final Iterator<Key> below = new ConcurrentSkipListSet<Key>().headSet(new Key()).iterator();
    private final Stream<String> words = Stream.of("a");
    private final Stream<Path> found;

    // If `find` throws, nothing can end the deflater.
    KeptHelpers(Path top) throws IOException { //~ guarantee none
        found = Files.find(top, 1, (path, attributes) -> asked++ > 0);
    }

    private static void requireStill(int before) { //~ guarantee strong
        if (asked != before) throw new IllegalStateException();
    }

    void countWords() { //~ guarantee nothrow
        int before = asked;
        try { words.count(); } catch (Throwable ignored) {}
        requireStill(before);
    }

    void countFound() { //~ guarantee basic
        int before = asked;
        try { found.count(); } catch (Throwable ignored) {}
        requireStill(before);
    }

    void writePlain() { //~ guarantee nothrow
        int before = asked;
        try { plain.write(1); } catch (Throwable ignored) {}
        requireStill(before);
    }

    void writePacked() { //~ guarantee basic
        int before = asked;
        try { packed.write(1); } catch (Throwable ignored) {}
        requireStill(before);
    }

    void printNamed() { //~ guarantee nothrow
        int before = asked;
        try { named.toString(); } catch (Throwable ignored) {}
        requireStill(before);
    }

    void printEvent() { //~ guarantee basic
        int before = asked;
        try { event.toString(); } catch (Throwable ignored) {}
        requireStill(before);
    }

    void stepDownwards() { //~ guarantee basic
        int before = asked;
        try { downwards.next(); } catch (Throwable ignored) {}
        requireStill(before);
    }

    void stepBelow() { //~ guarantee basic
        int before = asked;
        try { below.next(); } catch (Throwable ignored) {}
        requireStill(before);
    }

    void compareWithLibrarys() { //~ guarantee nothrow
        int before = asked;
        try { names.equals(new ArrayList<String>()); } catch (Throwable ignored) {}
        requireStill(before);
    }

    void compareWithOwn() { //~ guarantee basic
        int before = asked;
        try { names.equals(new Single()); } catch (Throwable ignored) {}
        requireStill(before);
    }

    void compareByObjects() { //~ guarantee basic
        int before = asked;
        try { Objects.equals(names, new Single()); } catch (Throwable ignored) {}
        requireStill(before);
    }
}
