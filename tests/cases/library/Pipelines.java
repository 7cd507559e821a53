// A pipeline runs its functions, and nothing else of the given code.
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

class Pipelines {
    static int seen;
    static final List<String> KEPT = new ArrayList<>();

    static List<String> trimmed(List<String> words) { //~ guarantee strong
        return words.stream().map(String::trim).sorted().collect(Collectors.toList());
    }

    static int total(int count) { return IntStream.range(0, count).map(n -> 100 / n).sum(); } //~ guarantee strong

    static void keep(List<String> words) { //~ guarantee basic|noleak
        words.stream().map(String::trim).collect(Collectors.toCollection(() -> KEPT));
    }

    static void hand(List<String> words, Consumer<String> taker) { //~ guarantee basic|noleak
        words.stream().forEach(taker);
    }

    static void drop(List<String> words) { words.stream().forEach(word -> { }); } //~ guarantee strong

    //@ ensures \result == 0; signals (Throwable) true;
    static int filterLater() { //~ failed postcondition
        Stream<String> words = Stream.of("a").filter(word -> seen++ > 0);
        seen = 0;
        words.count();
        return seen;
    }

    //@ ensures \result == 0; signals (Throwable) true;
    static int peekLater() { //~ failed postcondition
        Stream<String> words = Stream.of("a").peek(word -> seen++);
        seen = 0;
        words.toArray();
        return seen;
    }

    //@ ensures seen == \old(seen); signals (Throwable) true;
    static void group() { Stream.of("a").collect(Collectors.groupingBy(word -> seen++)); } //~ failed postcondition

    //@ ensures seen == \old(seen); signals (Throwable) true;
    static void groupQuietly() { Stream.of("a").collect(Collectors.groupingBy(String::length)); } //~ proved

    //@ guarantees noleak;
    static long closeDerived(Path path) throws IOException { //~ proved
        try (Stream<String> lines = Files.lines(path).limit(3)) {
            return lines.count();
        }
    }

    //@ guarantees noleak;
    static long closeNothing(Path path) throws IOException { return Files.lines(path).limit(3).count(); } //~ failed leak
}
