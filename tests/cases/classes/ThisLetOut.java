// A constructor that lets `this` out loses only the facts about the fields that are still unset.
import java.util.ArrayList;
import java.util.List;

class ThisLetOut {
    interface Registry { void add(Object member); }

    static final class Member {
        private final List<String> early = new ArrayList<>();
        private final Object ticket = enrol();
        private final List<String> late = new ArrayList<>();

        static Registry registry;

        //@ signals_only RuntimeException, Error;
        Member() { } //~ proved

        private Object enrol() {
            registry.add(this);
            return null;
        }

        //@ ensures \result;
        public boolean hasEarly() { return early != null; } //~ proved

        //@ ensures \result;
        public boolean hasLate() { return late != null; } //~ failed postcondition

        public String toString() { return hasLate() ? "late" : "early"; }
    }
}
