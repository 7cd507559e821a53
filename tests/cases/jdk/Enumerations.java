import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.StringTokenizer;

class Enumerations {
    static int count;

    //@ requires words != null; ensures count == \old(count); signals_only Throwable;
    static void skip(StringTokenizer words) { words.nextElement(); } //~ proved

    //@ requires words != null; ensures words.theRest == \old(words.theRest); signals_only Throwable;
    static void keep(StringTokenizer words) { words.nextElement(); } //~ failed postcondition

    private static final class Counting extends ArrayList<String> {
        public Iterator<String> iterator() {
            return new Iterator<>() {
                public boolean hasNext() { return true; }
                public String next() { count++; return ""; }
            };
        }
    }

    //@ ensures \result; signals_only Throwable;
    static boolean enumerate() { //~ failed postcondition
        Enumeration<String> all = Collections.enumeration(new Counting());
        int before = count;
        all.nextElement();
        return count == before;
    }
}
