import java.util.ArrayList;

/** A method of the library knows nothing of a subclass's invariant, so its caller answers for it. */
class InheritedMutators {
    static class Pair extends ArrayList<String> {
        //@ invariant size() <= 2;

        Pair() {} //~ proved
    }

    static void overfill(Pair pair) { //~ failed invariant
        pair.add("third");
    }

    static void overfillAsList(Pair pair) { //~ failed invariant
        java.util.Collections.addAll(pair, "third");
    }

    static void empty(Pair pair) { //~ proved
        pair.clear();
    }

    static void overfillThroughView(Pair pair) { //~ failed invariant
        pair.listIterator().add("third");
    }

    static void readThroughView(Pair pair) { //~ proved
        pair.iterator().hasNext();
    }
}
