// The JDK's private classes do not show through the signatures of the built-in library.
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

class LibraryTypes {
    //@ ensures \result == 1;
    static int one() { return 1; } //~ proved

    static Iterator<Map.Entry<Long, String>> sorted(TreeMap<Long, String> map) {
        return map.entrySet().iterator();
    }

    static Iterator<Map.Entry<Long, String>> linked(LinkedHashMap<Long, String> map) {
        return map.entrySet().iterator();
    }
}
