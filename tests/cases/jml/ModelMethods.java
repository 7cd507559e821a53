class ModelMethods {
    int count;

    //@ model two_state boolean grew(int by) { return count == \old(count) + by; }

    //@ requires count < 100;
    //@ ensures grew(1);
    void step() { count++; } //~ proved

    //@ ensures grew(1);
    void stay() {} //~ failed postcondition

    //@ requires count < 50;
    //@ ensures count == \old(count) + 2;
    void twice() { //~ proved
        step();
        step();
    }

    //@ requires count < 50;
    //@ ensures grew(1);
    void tooFar() { //~ failed postcondition
        step();
        step();
    }

    /*@ model int sign() {
      @   if (count < 0) return -1;
      @   if (count > 0) return 1;
      @   return 0;
      @ }
      @*/

    //@ ensures \result == sign();
    int signum() { return count == 0 ? 0 : count > 0 ? 1 : -1; } //~ proved

    //@ ensures \result == sign();
    int neverZero() { return count > 0 ? 1 : -1; } //~ failed postcondition

    //@ accessible count;
    //@ model int doubled() { return 2 * count; } //~ proved

    int other;

    //@ accessible count;
    //@ model int both() { return count + other; } //~ failed frame
}

abstract class Stable {
    int level;

    //@ ensures \result ==> level == \old(level);
    //@ model two_state abstract boolean isKept();
}

// The override speaks of two states too, so it cannot meet the contract by taking both to be one.
final class Careless extends Stable {
    //@ model boolean isKept() { return true; } //~ unknown unsupported
}

interface Gate {
    //@ model boolean isOpen() { return true; }
}

// This overrides, although it is not `public`.
final class Shut implements Gate {
    //@ model boolean isOpen() { return false; }

    //@ ensures !((Gate) this).isOpen();
    void known() {} //~ proved

    //@ ensures ((Gate) this).isOpen();
    void mistaken() {} //~ failed postcondition
}
