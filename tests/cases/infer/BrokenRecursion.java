// A recursive call has the required guarantee only if the inferred invariants hold when it is made.
//~ options: --require nothrow
class BrokenRecursion {
    private int size;

    public void broken(int depth) { //~ unknown
        int[] buffer = new int[size];
        if (depth <= 0) return;
        size = -1;
        try { broken(depth - 1); } finally { size = 0; }
    }

    public void mended(int depth) { //~ proved
        int[] buffer = new int[size];
        if (depth <= 0) return;
        size = -1;
        size = 0;
        mended(depth - 1);
    }
}
