// A collection that is no view may still be full, fixed, or slow to give up its elements.
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;

class Capacities {
    //@ requires d != null && d.theOwner == d && !d.isFixed;
    //@ guarantees nothrow;
    static void put(Deque<String> d) { d.addLast("x"); } //~ failed

    //@ requires d != null && d.theOwner == d && !d.isBounded;
    //@ guarantees nothrow;
    static void putUnbounded(Deque<String> d) { d.addLast("x"); } //~ proved

    //@ requires d != null && d.theOwner == d;
    //@ ensures \result;
    static boolean offer(Deque<String> d) { return d.offer("x"); } //~ failed postcondition

    //@ ensures \result;
    static boolean offerToNew() { //~ proved
        Deque<String> d = new ArrayDeque<>();
        return d.offer("x");
    }

    //@ requires q != null && q.theOwner == q && q.size() == 1;
    //@ ensures q.size() == 0; signals (Throwable) true;
    static void drain(Queue<String> q) { q.poll(); } //~ failed postcondition

    //@ requires q != null && q.theOwner == q && q.size() == 1 && !q.withholds;
    //@ ensures q.size() == 0; signals (Throwable) true;
    static void drainPrompt(Queue<String> q) { q.poll(); } //~ proved

    //@ requires m != null && m.theOwner == m;
    //@ guarantees nothrow;
    static void wipe(Map<String, String> m) { m.clear(); } //~ failed

    //@ requires m != null && m.theOwner == m && !m.isFixed;
    //@ guarantees nothrow;
    static void wipeGrowable(Map<String, String> m) { m.clear(); } //~ proved

    //@ guarantees nothrow;
    static void wipeNew() { wipeGrowable(new HashMap<>()); } //~ proved
}
