// A method that calls itself with a clause broken cannot assume that clause.
//~ options: --require nothrow
class BrokenRecursion {
    private int size;

    public void broken(int depth) { //~ failed exception
        int[] buffer = new int[size];
        if (depth <= 0) return;
        size = -1;
        try { broken(depth - 1); } finally { size = 0; }
    }
}

class MendedRecursion {
    private int size;

    public void mended(int depth) { //~ proved
        int[] buffer = new int[size];
        if (depth <= 0) return;
        size = -1;
        size = 0;
        mended(depth - 1);
    }
}
