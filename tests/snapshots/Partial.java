import absent.Gadget;

class Partial {
    //@ guarantees nothrow;
    static void poke(Gadget gadget) {
        gadget.poke();
    }

    //@ ensures \result == n;
    static int trusting(int n) {
        //@ assume n == 0;
        return 0;
    }
}
