// Unknown code in an initialiser cannot reach the private fields of the object that uses its class,
// whether or not one of them holds a confined list.
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;

class InitialiserBesideConfined {
    static final LongAdder LOADED = new LongAdder();

    static class Counted {
        static { LOADED.increment(); }
    }

    private final List<String> names = new ArrayList<>();
    private int named;

    //@ ensures named == \old(named); signals (Error) named == \old(named);
    void load() { new Counted(); } //~ proved

    //@ ensures named == \old(named);
    void loadAndName() { //~ failed postcondition
        new Counted();
        names.add("counted");
        named++;
    }
}
