// A hash table that is given a plain key may compare the other keys of a crowded bucket.
import java.util.HashMap;
import java.util.HashSet;

class MixedKeys {
    static int comparisons;

    static final class Version implements Comparable<Version> {
        public int hashCode() { return 0; }

        public int compareTo(Version other) {
            comparisons++;
            throw new IllegalStateException();
        }
    }

    final HashMap<Object, String> mixed = new HashMap<>();
    final HashSet<Object> members = new HashSet<>();
    final HashMap<String, Version> versions = new HashMap<>();

    void register(Version version) { mixed.put(version, ""); }

    //@ guarantees nothrow;
    void putMixed() { mixed.put("", ""); } //~ failed exception

    //@ guarantees strong;
    void addMixed() { members.add(0); } //~ failed strong

    //@ ensures comparisons == \old(comparisons); signals (Throwable) comparisons == \old(comparisons);
    void mergeMixed() { mixed.computeIfAbsent("", key -> ""); } //~ failed

    //@ guarantees nothrow;
    boolean hasMixed() { return mixed.containsKey(""); } //~ proved

    //@ guarantees nothrow;
    void putPlain(Version version) { versions.put("", version); } //~ proved
}
