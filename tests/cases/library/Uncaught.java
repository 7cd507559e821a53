// An uncaught stack overflow runs each `finally`, and ends the run with status 1.
//~ exit 1
public class Uncaught {
    static class Loop {
        @Override public String toString() { return String.valueOf(this); }
    }

    public static void main(String[] args) {
        try {
            System.out.println(new Loop());
        } finally {
            System.out.println("finally");
        }
    }
}
