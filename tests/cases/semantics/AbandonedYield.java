// A `yield` that is given up leaves the pending one alone (JLS 14.20.2). javac 17 gets this wrong:
// its code prints 2.
//~ no-javac
public class AbandonedYield {
    public static void main(String[] arguments) {
        System.out.println(switch (arguments.length) {
            default -> {
                try {
                    yield 1;
                } finally {
                    inner: try {
                        yield 2;
                    } finally {
                        break inner;
                    }
                }
            }
        });
    }
}
