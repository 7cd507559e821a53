// A use of a class counts an initialiser that may fail, though it need not in every state.
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

class Settings {
    static int parts = 1;
    static boolean verbose;
    static final int FIXED = Integer.parseInt("4");
    static final List<String> NAMES = new ArrayList<>(List.of("a"));
    static final List<String> KINDS = List.of("a", "b");
}

class Share { static int size = 100 / Settings.parts; }

class ShareUser { static int size = Share.size; }

class FixedShare { static int size = 100 / Settings.FIXED; }

class Level { static int level = Settings.verbose ? Settings.parts + 1 : 0; }

class FirstName { static String name = Settings.NAMES.get(0); }

class Kinds {
    static final Map<String, String> ALL = new HashMap<>();

    static {
        for (String kind : Settings.KINDS) ALL.put(kind, kind);
    }
}

class Checked {
    static String home = System.getenv("APP_HOME");

    static {
        if (home == null) throw new IllegalStateException();
    }
}

class Defaulted {
    static String home = System.getenv("APP_HOME");

    static {
        if (home == null) home = ".";
    }
}

class Repeated { static final Set<String> ALL = Set.of("a", "a"); }

class Distinct { static final Set<String> ALL = Set.of("a", "b"); }

class WithNull { static final List<String> ALL = List.of("a", null); }

enum Counting { ONE; final int count = values().length; }

enum Switching {
    ONE, TWO;

    Switching() {
        switch (this) {
            case ONE: break;
            default:
        }
    }
}

enum Indirect { ONE; final int count = IndirectCount.COUNT; }

class IndirectCount { static final int COUNT = Indirect.values().length; }

enum Plain {
    ONE, TWO;

    static final Map<String, Plain> BY_NAME = new HashMap<>();

    static {
        for (Plain each : values()) BY_NAME.put(each.name(), each);
    }
}

class PlainTable {
    static final int[] SQUARES = new int[Plain.values().length];

    static {
        for (Plain each : Plain.values()) SQUARES[each.ordinal()] = each.ordinal() * each.ordinal();
    }
}

class DoubtfulInitialisers {
    //@ guarantees nothrow;
    static int share() { return Share.size; } //~ failed exception

    //@ guarantees nothrow;
    static int shareUser() { return ShareUser.size; } //~ failed exception

    //@ guarantees nothrow;
    static int fixedShare() { return FixedShare.size; } //~ proved

    //@ guarantees nothrow;
    static int level() { return Level.level; } //~ proved

    //@ guarantees nothrow;
    static Object firstName() { return FirstName.name; } //~ failed exception

    //@ guarantees nothrow;
    static Object kinds() { return Kinds.ALL; } //~ proved

    //@ guarantees nothrow;
    static Object checked() { return Checked.home; } //~ failed exception

    //@ guarantees nothrow;
    static Object defaulted() { return Defaulted.home; } //~ proved

    //@ guarantees nothrow;
    static Object repeated() { return Repeated.ALL; } //~ failed exception

    //@ guarantees nothrow;
    static Object distinct() { return Distinct.ALL; } //~ proved

    //@ guarantees nothrow;
    static Object withNull() { return WithNull.ALL; } //~ failed exception

    //@ guarantees nothrow;
    static Object counting() { return Counting.ONE; } //~ failed exception

    //@ guarantees nothrow;
    static Object switching() { return Switching.ONE; } //~ failed exception

    //@ guarantees nothrow;
    static Object indirect() { return Indirect.ONE; } //~ failed exception

    //@ guarantees nothrow;
    static Object plain() { return Plain.ONE; } //~ proved

    //@ guarantees nothrow;
    static Object plainTable() { return PlainTable.SQUARES; } //~ proved
}
