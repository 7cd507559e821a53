// Ghost variables, model fields and model methods.
class Ghosts {
    int size;
    //@ ghost int calls = 5;
    //@ static ghost \seq log;
    //@ model boolean isEmpty;
    //@ represents isEmpty = size == 0;

    /*@ model int distance(int a, int b) {
      @     if (a < b) return b - a; else return a - b;
      @ }
      @*/

    /*@ model_behavior ensures \result >= 0;
      @ static model \bigint square(\bigint n) { return n * n; } //~ proved
      @*/

    /*@ static model \bigint count(\bigint n) { return n <= 0 ? 0 : count(n - 1) + 1; }
      @ static model \bigint absurd(\bigint n) { return absurd(n) + 1; }
      @*/

    //@ ensures square(3) == 9 && count(0) == 0;
    static void bodyDefinesModelMethod() {} //~ proved

    //@ ensures square(3) == 6;
    static void contractIsNotAll() {} //~ failed postcondition

    //@ ensures absurd(0) == 0;
    static void circularDefinition() {} //~ failed postcondition

    //@ ensures calls == 5 && isEmpty;
    Ghosts() {} //~ proved

    //@ ensures calls == 0;
    Ghosts(int ignored) {} //~ failed postcondition

    //@ ensures calls == \old(calls) + 3;
    void counts() { //~ proved
        //@ set calls++;
        //@ set calls += 2;
    }

    //@ assignable size;
    void countsOutsideFrame() { //~ failed frame
        //@ set calls = calls + 1;
    }

    //@ requires other != null;
    //@ ensures other.calls == 0;
    void resets(Ghosts other) { //~ proved
        //@ set other.calls = 0;
    }

    void resetsNull(Ghosts other) { //~ failed assertion
        //@ set other.calls = 0;
    }

    //@ ensures log.length == \old(log.length) + 1 && (int) log[log.length - 1] == n;
    static void logs(int n) { //~ proved
        //@ set log = \seq_concat(log, \seq_singleton(n));
    }

    //@ ensures log[log.length - 1] == n;
    static void logsAtFront(int n) { //~ failed postcondition
        //@ set log = \seq_concat(\seq_singleton(n), log);
    }

    static void remembers(int n) { //~ proved
        //@ ghost int before = n;
        n = n / 2;
        //@ assert n == before / 2;
    }

    static void remembersLate(int n) { //~ failed assertion
        n = n / 2;
        //@ ghost int before = n;
        //@ assert n == before / 2;
    }

    //@ requires 0 <= n && n <= 9;
    //@ ensures \result == distance(n, 9);
    int gap(int n) { return 9 - n; } //~ proved

    //@ requires 0 <= n && n <= 10;
    //@ ensures \result == distance(n, 9);
    int gapPastEnd(int n) { return 9 - n; } //~ failed postcondition
}
