// Unknown code in an initialiser cannot reach a list that its owner has never let out.
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;

class InitialiserBesideConfined {
    static final LongAdder LOADED = new LongAdder();

    static class Counted {
        static { LOADED.increment(); }
    }

    private final List<String> names = new ArrayList<>();

    //@ ensures names.size() == \old(names.size());
    void load() { new Counted(); } //~ proved

    //@ ensures names.size() == \old(names.size());
    void loadAndName() { //~ failed postcondition
        new Counted();
        names.add("counted");
    }
}
