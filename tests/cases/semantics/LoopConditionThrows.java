// An exception in a loop's condition or update leaves the loop, and no handler inside sees it.
public class LoopConditionThrows {
    static int fuel;

    static boolean burn(String where) {
        if (fuel-- == 0) throw new IllegalStateException(where);
        return true;
    }

    public static void main(String[] args) {
        for (int kind = 0; kind < 4; kind++) {
            fuel = 2;
            int rounds = 0;
            try {
                if (kind == 0)
                    while (burn("while")) try { rounds++; } catch (RuntimeException e) { rounds = -1; }
                if (kind == 1) do { rounds++; continue; } while (burn("do"));
                if (kind == 2) for (; burn("for"); ) rounds++;
                if (kind == 3) for (; ; burn("update")) rounds++;
                System.out.println("lost");
            } catch (IllegalStateException e) {
                System.out.println(e.getMessage() + " after " + rounds);
            }
        }
    }
}
