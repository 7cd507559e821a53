// Sets up each scenario, calls a generated method, and prints the outcome. states.py has the layout
// of both.
abstract class Runner {
    static final Shape[] SHAPES = {new Shape(), new Square(), new Point(), null};
    static final Task[] TASKS = Tasks.all();

    int low, high;

    abstract Object call(Cell a, Cell b, int[] v, int[] w, Shape s, Task t, int n, int k) throws Failed;

    // The object whose method is called. It may keep a callback that can reach `held`.
    Runner receiver(Cell held, int choice) { return this; }

    void runAll(int[][] all, int[] chosen) {
        for (int number : chosen) run(all[number]);
    }

    void run(int[] in) {
        Cell[] c = {new Cell(), new Cell(), new Cell(), null};
        Runner self = receiver(c[0], in[25]);
        while (Ops.LOCK.isLocked()) Ops.LOCK.unlock();
        for (int i = 0; i < 3; i++) {
            c[i].x = in[4 * i];
            c[i].y = in[4 * i + 1];
            c[i].next = c[in[4 * i + 2]];
        }
        int[] u = {in[12], in[13]}, t = {in[14], in[15]};
        int[][] arrays = {u, t, {}, null};
        Ops.total = in[16];
        Ops.shared = null;
        self.low = in[18];
        self.high = in[19];
        Port.open = 0;
        Object result = null;
        int flow = 0;
        try {
            result = self.call(c[in[20]], c[in[21]], arrays[in[22]], arrays[in[23]], SHAPES[in[24]],
                TASKS[in[25] % TASKS.length], in[26], in[27]);
        } catch (Throwable thrown) {
            flow = flowOf(thrown);
        }
        System.out.println(c[0].x + " " + c[0].y + links(c, 0) + c[1].x + " " + c[1].y + links(c, 1)
            + c[2].x + " " + c[2].y + links(c, 2) + u[0] + " " + u[1] + " " + t[0] + " " + t[1] + " "
            + Ops.total + (Ops.shared == null ? " 0 " : " 1 ") + self.low + " " + self.high + " "
            + flow + " " + (result instanceof Integer number ? number : 0) + " " + lost(c, result));
    }

    static int flowOf(Throwable thrown) {
        if (thrown instanceof Refused) return thrown instanceof Denied ? 2 : 1;
        if (thrown instanceof Failed) return 3;
        if (thrown instanceof Broken) return 4;
        if (thrown instanceof NullPointerException) return 5;
        if (thrown instanceof ArrayIndexOutOfBoundsException) return 6;
        if (thrown instanceof ArithmeticException) return 7;
        if (thrown instanceof ClassCastException) return 8;
        if (thrown instanceof IllegalMonitorStateException) return 9;
        if (thrown instanceof Unsettled) return 10;
        if (thrown instanceof ExceptionInInitializerError) return 11;
        if (thrown instanceof NoClassDefFoundError) return 12;
        throw new AssertionError(thrown);
    }

    static String links(Cell[] c, int i) {
        Cell next = c[i].next;
        int id = next == c[0] ? 0 : next == c[1] ? 1 : next == c[2] ? 2 : next == null ? 3 : 4;
        return " " + id + (c[i].port == null ? " 0 " : " 1 ");
    }

    // The open ports that the caller cannot reach, and the holds on the lock.
    static int lost(Cell[] c, Object result) {
        int count = Port.open;
        if (count > 0) {
            count -= held(c[0]) + held(c[1]) + held(c[2]) + held(Ops.shared);
            count -= result instanceof Cell cell ? held(cell) : result instanceof Port port ? held(port) : 0;
        }
        for (; Ops.LOCK.isLocked(); count++) Ops.LOCK.unlock();
        return count;
    }

    // The open ports that `cell` leads to and that have not been counted yet.
    static int held(Cell cell) {
        int count = 0;
        for (; cell != null && !cell.isSeen; cell = cell.next) {
            cell.isSeen = true;
            count += held(cell.port);
        }
        return count;
    }

    static int held(Port port) {
        if (port == null || port.isClosed || port.isCounted) return 0;
        port.isCounted = true;
        return 1;
    }
}
