// A stream runs the iterators that its source may hold, and an enum constant holds none.
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;

public class EnumStreams {
    public static class Counting implements Iterator<Object> {
        int given;

        public boolean hasNext() { return true; }
        public Object next() { return given++; }
    }

    enum Size { SMALL, LARGE }

    //@ guarantees strong;
    static boolean isSize(int number) { //~ proved
        return Arrays.stream(Size.values()).anyMatch(size -> size.ordinal() == number);
    }

    //@ guarantees strong;
    public static boolean hasNull(Collection<Object> items) { //~ failed strong
        return items.stream().anyMatch(item -> item == null);
    }
}
