// A class answers for the methods that it inherits, under the constraints that it adds.
class Raiser {
    int level;

    void raise() { if (level < 9) level++; }

    //@ helper
    void reset() { level = 0; }
}

class Lowerer {
    int level;

    public void step() { level = 0; }
}

class Rising extends Raiser { //~ proved
    //@ constraint level >= \old(level);

    Rising() {}
}

class NotRising extends Lowerer { //~ failed invariant
    //@ constraint level >= \old(level);

    NotRising() {}
}

class Overriding extends Lowerer {
    //@ constraint level >= \old(level);

    public void step() { if (level < 9) level++; } //~ proved
}

interface Stepper {
    //@ constraint ((Lowerer) this).level >= \old(((Lowerer) this).level);

    void step();
}

class Adopting extends Lowerer implements Stepper { //~ failed invariant
    Adopting() {}
}
