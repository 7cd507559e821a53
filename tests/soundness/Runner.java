// Sets up each scenario, calls a generated method, and prints the state that it leaves.
abstract class Runner {
    static final Shape[] SHAPES = {new Shape(), new Square(), new Point(), null};

    abstract int call(Cell a, Cell b, int[] v, int[] w, Shape s, int n, int k);

    void runAll(int[][] all, int[] chosen) {
        for (int number : chosen) run(all[number]);
    }

    // A scenario is laid out as claims.py says: the locations, then the arguments.
    void run(int[] in) {
        Cell[] c = {new Cell(), new Cell(), new Cell(), null};
        for (int i = 0; i < 3; i++) {
            c[i].x = in[4 * i];
            c[i].y = in[4 * i + 1];
            c[i].next = c[in[4 * i + 2]];
        }
        int[] u = {in[12], in[13]}, t = {in[14], in[15]};
        int[][] arrays = {u, t, {}, null};
        Ops.total = in[16];
        Ops.shared = null;
        Port.open = 0;
        int flow = 0, result = 0;
        try {
            result = call(c[in[18]], c[in[19]], arrays[in[20]], arrays[in[21]], SHAPES[in[22]], in[23], in[24]);
        } catch (RuntimeException e) {
            flow = e instanceof Refused ? 1 : 2;
        }
        int lost = Port.open - held(c[0]) - held(c[1]) - held(c[2]) - held(Ops.shared);
        System.out.println(show(c, 0) + show(c, 1) + show(c, 2) + u[0] + " " + u[1] + " " + t[0] + " "
            + t[1] + " " + Ops.total + " " + (Ops.shared == null ? 0 : 1) + " " + flow + " " + result + " " + lost);
    }

    static String show(Cell[] c, int i) {
        Cell next = c[i].next;
        int id = next == c[0] ? 0 : next == c[1] ? 1 : next == c[2] ? 2 : next == null ? 3 : 4;
        return c[i].x + " " + c[i].y + " " + id + " " + (c[i].port == null ? 0 : 1) + " ";
    }

    // The open ports that `cell` leads to and that have not been counted yet.
    static int held(Cell cell) {
        int count = 0;
        for (; cell != null && !cell.isSeen; cell = cell.next) {
            cell.isSeen = true;
            if (cell.port == null || cell.port.isClosed || cell.port.isCounted) continue;
            cell.port.isCounted = true;
            count++;
        }
        return count;
    }
}
