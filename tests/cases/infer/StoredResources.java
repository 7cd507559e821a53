// A callee that is not followed may hand a resource on in a field, where its caller can lose it.
class StoredResources {
    static class Handle implements AutoCloseable { public void close() {} } //~ guarantee nothrow
    static class Box { Handle handle; }
    static Handle shared;

    static void fill(Box box, int depth) { //~ guarantee nothrow
        if (depth > 0) fill(box, depth - 1);
        else if (box != null) box.handle = new Handle();
    }

    static void passesOn(Box box) { fill(box, 3); } //~ guarantee nothrow
    static void dropsTheBox() { fill(new Box(), 3); } //~ guarantee none|unknown
    static void fillsTwice(Box box) { fill(box, 3); fill(box, 3); } //~ guarantee none|unknown

    static void closesIt() { //~ guarantee nothrow
        Box box = new Box();
        fill(box, 3);
        if (box.handle != null) box.handle.close();
    }

    static void dropsItsOwn(Box box, int depth) { //~ guarantee none|unknown
        if (depth > 0) dropsItsOwn(new Box(), depth - 1);
        else if (box != null) box.handle = new Handle();
    }

    static void share(int depth) { //~ guarantee nothrow
        if (depth > 0) share(depth - 1);
        else shared = new Handle();
    }

    static void keepsShared() { share(3); } //~ guarantee nothrow
    static void clearsShared() { share(3); shared = null; } //~ guarantee none|unknown

    static class Carrier extends RuntimeException { Handle handle = new Handle(); }

    static void swallows(int depth) { //~ guarantee none|unknown
        if (depth <= 0) throw new Carrier();
        try { swallows(depth - 1); } catch (Carrier carrier) {}
    }

    //@ guarantees noleak;
    static void promised(Box box, int depth) { //~ unknown
        if (depth > 0) promised(new Box(), depth - 1);
        else if (box != null) box.handle = new Handle();
    }

    //@ guarantees noleak;
    static void promisedPlainly(int depth) { //~ proved
        try (Handle handle = new Handle()) {
            if (depth > 0) promisedPlainly(depth - 1);
        }
    }
}
