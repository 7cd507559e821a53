// `depth == 0` is inferred. An exception may leave it broken in an object that is not `this`.
public class OtherObject {
    private int depth;

    public static int inArgument(OtherObject other, int divisor) { //~ doubted
        other.depth++;
        int share = 1 / divisor;
        other.depth--;
        return share;
    }

    public static int inArgumentUndone(OtherObject other, int divisor) { //~ clean
        other.depth++;
        try { return 1 / divisor; } finally { other.depth--; }
    }

    public static int inNewObject(int divisor) { //~ clean
        OtherObject made = new OtherObject();
        made.depth++;
        int share = 1 / divisor;
        made.depth--;
        return share;
    }

    public class Inner {
        public void inOuter(Runnable task) { //~ flagged invariant
            depth++;
            task.run();
            depth--;
        }

        public int inOuterUndone(int divisor) { //~ clean
            depth++;
            try { return 1 / divisor; } finally { depth--; }
        }
    }
}
