// Java 21: a leak in one arm of a pattern switch, and a switch that throws only on null.
//~ java-25
import java.io.*;

public final class PatternLeaks {
    sealed interface Input permits Inline, Stored { }
    record Inline(int size) implements Input { }
    record Stored(String path) implements Input { }

    static int size(Input input) throws IOException { //~ flagged leak
        return switch (input) {
            case Inline(int size) when size > 0 -> size;
            case Inline _ -> 0;
            case Stored(String path) -> new FileInputStream(path).read();
        };
    }

    static int rank(Input input) { //~ guarantee strong
        return switch (input) {
            case Inline inline -> 1;
            case Stored stored -> 2;
        };
    }

    static int rankOrZero(Input input) { //~ guarantee nothrow
        return switch (input) {
            case null -> 0;
            case Inline inline -> 1;
            case Stored stored -> 2;
        };
    }
}
