// A map's `equals` looks its keys up in the other map, which moves them if that is kept by access.
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

class ComparedCache {
    private final Map<String, String> byAccess = new LinkedHashMap<>(16, 0.75f, true);
    private final Map<String, String> plain = new HashMap<>();

    //@ guarantees strong;
    void expectRecent() { //~ failed strong
        Map<String, String> wanted = new HashMap<>();
        wanted.put("a", "1");
        if (!wanted.equals(byAccess)) throw new IllegalStateException();
    }

    //@ guarantees strong;
    void expectAsObject() { //~ failed strong
        Map<String, String> wanted = new HashMap<>();
        wanted.put("a", "1");
        if (!java.util.Objects.equals(wanted, byAccess)) throw new IllegalStateException();
    }

    //@ guarantees strong;
    void expectPlain() { //~ proved
        Map<String, String> wanted = new HashMap<>();
        wanted.put("a", "1");
        if (!wanted.equals(plain)) throw new IllegalStateException();
    }
}
