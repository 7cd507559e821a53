// What the contracts make up for the prover's sake does not show in a proof.
import java.util.*;

class Identities {
    //@ requires items != null; ensures \result; signals (RuntimeException) true; signals (Error) true;
    static boolean twoIterators(List<String> items) { //~ failed postcondition
        Object first = items.iterator();
        return first != items.iterator();
    }

    //@ ensures \fresh(\result);
    static Iterator<String> ofEmpty() { //~ failed postcondition
        return Collections.<String>emptyList().iterator();
    }

    //@ requires items != null; ensures \result; signals (RuntimeException) true; signals (Error) true;
    static boolean oneIterator(List<String> items) { //~ proved
        Iterator<String> first = items.iterator();
        Object second = first;
        return first == second && first != null && second != new Object();
    }

    //@ ensures \typeof(\result) != \type(LinkedHashMap); signals (RuntimeException) true;
    static Object notLinked() { return new LinkedHashMap<>(1, 1f, true); } //~ failed postcondition

    //@ ensures \typeof(\result) == \type(LinkedHashMap); signals (RuntimeException) true;
    static Object linked() { return new LinkedHashMap<>(1, 1f, true); } //~ proved
}
