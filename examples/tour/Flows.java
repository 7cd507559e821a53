// Flows: one contract speaks of every way out of a statement, jumps and exceptions alike.
class NumExc extends Exception {
}

class OverExc extends NumExc {
}

class State {
    int x;
    int p;
}

class Flows {
    // One step of a factorial. A product that is too large, or negative, is wiped.
    /*@ requires s::State(?x, ?p) && x > 0;
      @ exits \flow == norm   ** s::State(x - 1, p * x)
      @    || \flow <: NumExc ** s::State(x, 0);
      @*/
    static void compute(State s) throws NumExc {
        long product = (long) s.p * s.x;
        s.p = 0;
        if (product > Integer.MAX_VALUE) throw new OverExc();
        if (product < 0) throw new NumExc();
        s.p = (int) product;
        s.x--;
    }

    // The handler takes `OverExc` out of `NumExc`, and the difference is all that escapes.
    /*@ requires s::State(_, _);
      @ exits \flow == norm             ** s::State(_, \result)
      @    || \flow <: NumExc - OverExc ** s::State(_, 0);
      @*/
    static int factorial(State s) throws NumExc {
        //@ loop_invariant s::State(_, _);
        l: while (true) {
            /*@ requires s::State(?x, ?p);
              @ exits \flow == return           && x <= 0 && \result == p ** s::State(x, p)
              @    || \flow == norm             && x > 0 ** s::State(x - 1, p * x)
              @    || \flow == break l          && x > 0 ** s::State(x, 0)
              @    || \flow <: NumExc - OverExc && x > 0 ** s::State(x, 0);
              @*/
            try {
                if (s.x > 0) compute(s);
                else return s.p;
            } catch (OverExc v) {
                break l;
            }
        }
        return 0;
    }
}
