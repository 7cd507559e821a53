// In a body with annotations, a jump that javac refuses makes only that method unknown.
//~ no-javac
class StrayJumps {
    static void stray(int n) { //~ unknown unsupported
        //@ assert n == n;
        if (n > 0) continue;
    }

    static void sound(int n) { //~ proved
        //@ assert n == n;
        while (n > 0) { n--; continue; }
    }
}
