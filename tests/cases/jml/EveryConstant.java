// A `switch` statement that names every constant of an enum takes one of its cases.
class EveryConstant {
    enum Light { RED, AMBER, GREEN }

    //@ requires light != null;
    //@ guarantees nothrow;
    static int all(Light light) { //~ proved
        switch (light) {
        case RED: return 0;
        case AMBER:
        case GREEN: return 1;
        }
        throw new AssertionError();
    }

    //@ requires light != null;
    //@ guarantees nothrow;
    static int allButOne(Light light) { //~ failed exception
        switch (light) {
        case RED: return 0;
        case GREEN: return 1;
        }
        throw new AssertionError();
    }

    //@ requires light != null;
    //@ guarantees nothrow;
    static int leaves(Light light) { //~ failed exception
        switch (light) {
        case RED: break;
        case AMBER:
        case GREEN: return 1;
        }
        throw new AssertionError();
    }
}
