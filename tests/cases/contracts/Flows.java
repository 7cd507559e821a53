// Jumps out of statements, and the exceptions that clauses name.
class Flows {
    static class Coded extends RuntimeException {
        final int code;
        Coded(int code) { this.code = code; }
    }

    //@ exits \flow == Coded && \exception.code == n;
    static void exceptionHasTestedClass(int n) { throw new Coded(n); } //~ proved

    //@ signals (Coded e) e.code == n;
    static void wrongCode(int n) { throw new Coded(0); } //~ failed postcondition

    //@ exits \flow != norm;
    static void neverNormal() { throw new Coded(0); } //~ proved

    //@ exits \flow != return;
    static void sometimesNormal(boolean b) { if (b) throw new Coded(0); } //~ failed postcondition

    //@ signals_only RuntimeException;
    //@ signals_only Coded, Error;
    static void allowedByBoth() { throw new Coded(0); } //~ proved

    //@ signals_only RuntimeException;
    //@ signals_only Coded, Error;
    static void allowedByOne() { throw new Error(); } //~ failed exception

    //@ ensures \result >= 0;
    static int allJumps(int n) { //~ proved
        int kept = 0;
        //@ loop_invariant kept >= 0;
        rounds: while (n != 0) {
            /*@ break_behavior requires n < 0; breaks (rounds) kept == 1;
              @ also continue_behavior requires n == 1; continues () kept == 2;
              @ also return_behavior requires n > 1; returns \result == n;
              @*/
            {
                if (n < 0) { kept = 1; break; }
                if (n == 1) { kept = 2; continue rounds; }
                return n;
            }
        }
        return kept;
    }

    static void behaviourForbidsNormalEnd(int n) { //~ failed postcondition|exception
        while (n != 0) {
            //@ break_behavior breaks () true;
            { if (n < 0) break; }
        }
    }

    static int wrongReturn(int n) { //~ failed postcondition
        //@ returns \result == n;
        { return 0; }
    }

    // Without a label, `break` leaves what stands around the statement, not the switch itself.
    static void breakOfSwitchIsNormal(int n) { //~ proved
        while (n != 0) {
            //@ exits \flow == norm;
            switch (n) { case 1: break; default: n = 0; }
        }
    }

    static void breakOfSwitchIsNoJump(int n) { //~ failed postcondition
        while (n != 0) {
            //@ exits \flow == break;
            switch (n) { default: break; }
        }
    }
}
