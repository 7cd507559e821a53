// Of the thirteen commands, PEEK opens a file and never closes it.
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;

class ThirteenCommands {
    interface Action {
        int run(File file) throws IOException;
    }

    enum Command implements Action {
        A { public int run(File file) { return 1; } },
        B { public int run(File file) { return 2; } },
        C { public int run(File file) { return 3; } },
        D { public int run(File file) { return 4; } },
        E { public int run(File file) { return 5; } },
        F { public int run(File file) { return 6; } },
        G { public int run(File file) { return 7; } },
        H { public int run(File file) { return 8; } },
        I { public int run(File file) { return 9; } },
        J { public int run(File file) { return 10; } },
        K { public int run(File file) { return 11; } },
        L { public int run(File file) { return 12; } },
        PEEK { public int run(File file) throws IOException { return new FileInputStream(file).read(); } }
    }

    //@ guarantees noleak;
    static int perform(Action action, File file) throws IOException { //~ failed
        return action.run(file);
    }

    //@ guarantees noleak;
    static int peek(File file) throws IOException { //~ failed
        return Command.PEEK.run(file);
    }

    //@ guarantees noleak;
    static int peekAndClose(File file) throws IOException { //~ proved
        try (FileInputStream in = new FileInputStream(file)) {
            return in.read();
        }
    }
}
