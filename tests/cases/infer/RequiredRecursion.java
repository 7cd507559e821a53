//~ options: --require nothrow
// Only the proof of a method takes its recursive calls to give the required guarantee. Its summary
// does not, or `escalate` would seem never to reach its handler.
class RequiredRecursion {
    static int escalate(int depth) { //~ failed
        if (depth <= 0) throw new IllegalStateException();
        try {
            return escalate(depth - 1);
        } catch (IllegalStateException e) {
            throw new Error();
        }
    }

    static void catchesOne() { //~ unknown
        try { escalate(3); } catch (IllegalStateException e) {}
    }

    static void catchesBoth() { //~ proved
        try { escalate(3); } catch (IllegalStateException | Error e) {}
    }
}
