// What an initialiser asks of the library counts at each use of its class.
import java.io.File;
import java.io.PrintStream;
import java.util.EnumSet;
import java.util.Set;

class InitialisersOutside {
    static class Folder {
        static final boolean IS_NEW = new File("data").mkdir();
    }

    static class Probe {
        static final boolean EXISTS = new File("data").exists();
    }

    static class Setting {
        static final String OLD = System.setProperty("mode", "fast");
    }

    static class Defaults {
        static final Object OLD = System.getProperties().put("mode", "fast");
    }

    static class Reading {
        static final String NAME = System.getProperties().getProperty("mode");
    }

    static class Banner {
        static boolean isShown;
        static { System.out.println("ready"); }
    }

    static class Console {
        static final PrintStream OUT = System.out;
    }

    enum Day { MONDAY }

    enum Step {
        FIRST;
        final Set<Step> next = EnumSet.noneOf(Step.class);
    }

    enum Mode {
        PLAIN;
        Mode() { switch (this) { default: } }
    }

    //@ guarantees nothrow;
    static Mode mode() { return Mode.PLAIN; } //~ failed exception

    enum Shift {
        EARLY;
        final Set<Day> days = EnumSet.noneOf(Day.class);
    }

    //@ guarantees strong;
    static void folder() { if (Folder.IS_NEW) throw new IllegalStateException(); } //~ failed strong

    //@ guarantees strong;
    static void probe() { if (Probe.EXISTS) throw new IllegalStateException(); } //~ proved

    //@ guarantees strong;
    static void setting() { if (Setting.OLD == null) throw new IllegalStateException(); } //~ failed strong

    //@ guarantees strong;
    static void defaults() { if (Defaults.OLD == null) throw new IllegalStateException(); } //~ failed strong

    //@ guarantees strong;
    static void reading() { if (Reading.NAME == null) throw new IllegalStateException(); } //~ proved

    //@ guarantees strong;
    static void banner() { if (!Banner.isShown) throw new IllegalStateException(); } //~ failed strong

    //@ guarantees strong;
    static void console() { if (Console.OUT != null) throw new IllegalStateException(); } //~ proved

    //@ guarantees nothrow;
    static Step step() { return Step.FIRST; } //~ failed exception

    //@ guarantees nothrow;
    static Shift shift() { return Shift.EARLY; } //~ proved
}
