// Division and array access have exception edges, also where the result is unused or was just checked.
public class ExceptionEdges {
    int field;

    static void attempt(String name, Runnable code) {
        try {
            code.run();
            System.out.println(name + ": nothing");
        } catch (RuntimeException e) {
            System.out.println(name + ": " + e.getClass().getSimpleName());
        }
    }

    public static void main(String[] args) {
        int zero = args.length;
        int[] one = new int[1];
        attempt("divide", () -> { int unused = 1 / zero; });
        attempt("remainder", () -> { long unused = 1L % zero; });
        attempt("constant", () -> { int unused = 1 / 0; });
        attempt("compound", () -> { byte b = 1; b /= (char) zero; });
        attempt("float", () -> { int i = 1; i /= 0.0; });
        attempt("high", () -> { int unused = one[1]; });
        attempt("low", () -> one[zero - 1]++);
        attempt("constant low", () -> one[-1] = 0);
        attempt("value first", () -> one[1] = 1 / zero);
        attempt("place first", () -> one[1] += 1 / zero);
        attempt("inner size", () -> { int[][] unused = new int[zero][zero - 1]; });
        attempt("store", () -> { Object[] objects = new String[1]; objects[0] = one; });
        attempt("nested store", () -> { Object[][] rows = new String[1][]; rows[0] = new Object[0]; });
        attempt("null array", () -> { int unused = ((int[]) null)[0]; });
        attempt("reassigned", () -> {
            ExceptionEdges object = new ExceptionEdges();
            for (int round = 0; round < 2; round++) { object.field++; object = null; }
        });
        attempt("checked in a branch", () -> {
            ExceptionEdges object = null;
            if (zero > 0) object.field++;
            try { object.field++; } catch (NullPointerException e) { }
            skipped: { if (zero == 0) break skipped; object.field++; }
            boolean unused = zero > 0 && object.field > 0;
            object.field++;
        });
    }
}
