// A method that cannot be checked costs only the clauses over the fields that it assigns.
class TooLargeForOne {
    private String name = "";
    private int size;

    public void resize(int depth) { shrink(depth); }
    private void shrink(int depth) { if (depth > 0) shrink(depth - 1); else size = -1; }
    public void rename() { name = "other"; }

    public int width() { return name.length(); } //~ guarantee nothrow
    public int[] buffer() { return new int[size]; } //~ guarantee strong
}
