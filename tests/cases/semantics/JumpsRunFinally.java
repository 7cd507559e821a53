// A break, continue, yield or return runs every finally that it passes, once, innermost first.
public class JumpsRunFinally {
    static void say(String text) { System.out.println(text); }

    static int returns() {
        int x = 1;
        try {
            try { return x; } finally { x = 2; say("inner " + x); }
        } finally { say("outer " + x); }
    }

    static int yields(int n) {
        return switch (n) {
            case 0 -> { try { yield 10; } finally { say("after yield"); } }
            default -> { try { yield 20; } finally { if (n == 2) yield 30; } }
        };
    }

    static String breakDropsReturn() {
        while (true) {
            try { return "returned"; } finally { break; }
        }
        return "broke";
    }

    public static void main(String[] args) {
        outer:
        for (int i = 0; i < 3; i++) {
            try {
                for (int j = 0; ; j++) {
                    try {
                        if (j == 0) continue;
                        if (i == 0) break;
                        if (i == 1) continue outer;
                        break outer;
                    } finally { say("j " + j); }
                }
            } finally { say("i " + i); }
        }
        first: second: do {
            try { if (args.length > 0) break first; continue second; } finally { say("two labels"); }
        } while (false);
        block: synchronized (args) {
            try { break block; } finally { say("left the block"); }
        }
        say(returns() + " " + yields(0) + " " + yields(1) + " " + yields(2));
        say(breakDropsReturn());
    }
}
