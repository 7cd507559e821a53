// The iterator of a stream runs the pipeline as it goes.
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

class PipelineIterator {
    static int seen;

    //@ ensures \result == 0; signals (Throwable) true;
    static int ofStream() { //~ failed postcondition
        Iterator<Integer> rest = Stream.of("a").map(word -> seen++).iterator();
        seen = 0;
        rest.hasNext();
        return seen;
    }

    //@ ensures \result == 0; signals (Throwable) true;
    static int ofList() { //~ proved
        Iterator<String> rest = List.of("a").iterator();
        seen = 0;
        rest.hasNext();
        return seen;
    }
}
