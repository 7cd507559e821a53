// In a LinkedHashMap that is kept by access, a look-up moves the entry. In any other it does not.
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

final class KeptByAccess {
    private static final class Lru extends LinkedHashMap<String, String> {
        Lru() { super(16, 0.75f, true); }
    }

    private final Map<String, String> recent = new LinkedHashMap<>(16, 0.75f, true);
    private final Map<String, String> named = new Lru();
    private final Map<String, String> anonymous = new LinkedHashMap<>(16, 0.75f, true) { };
    private final Map<String, String> shared =
        Collections.synchronizedMap(new LinkedHashMap<>(16, 0.75f, true));
    private final LinkedHashMap<String, String> inserted = new LinkedHashMap<>();
    private final Map<String, String> sharedPlain = Collections.synchronizedMap(new HashMap<>());

    int fromRecent(String key) { return Integer.parseInt(recent.get(key)); } //~ guarantee basic|noleak
    int orDefault(String key) { return Integer.parseInt(recent.getOrDefault(key, "")); } //~ guarantee basic|noleak
    int fromNamed(String key) { return Integer.parseInt(named.get(key)); } //~ guarantee basic|noleak
    int fromAnonymous(String key) { return Integer.parseInt(anonymous.get(key)); } //~ guarantee basic|noleak
    int fromShared(String key) { return Integer.parseInt(shared.get(key)); } //~ guarantee basic|noleak

    int fromInserted(String key) { return Integer.parseInt(inserted.get(key)); } //~ guarantee strong
    int fromSharedPlain(String key) { return Integer.parseInt(sharedPlain.get(key)); } //~ guarantee strong

    void require(String key) { //~ guarantee strong
        if (!recent.containsKey(key)) throw new IllegalArgumentException(key);
    }
}
