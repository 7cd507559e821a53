// The inference variables of all 600 arguments depend on each other. A search from each of them,
// before each is resolved, would take cubic time and memory. javac is not asked.
//~ no-javac
class Box<T> {}

class ManyGenericArguments {
    static <T> void all(Box<? extends T>... boxes) {}
    static <T> Box<T> b(T item) { return null; }

    //@ guarantees nothrow;
    static void many(String s) { //~ proved
        all(
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)),
            b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)), b(b(s)));
    }
}
