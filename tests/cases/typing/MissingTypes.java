// A type that cannot be found makes only the methods that need it unknown.
//~ no-javac
import org.example.Logger;
import org.example.Widget;

class MissingTypes {
    static Logger log;

    //@ ensures \result == 1;
    static int apart() { return 1; } //~ proved

    //@ ensures \result == 1;
    static int logs() { log.info("one"); return 1; } //~ unknown unsupported

    //@ ensures \result == 1;
    static int named() { return Settings.DEFAULT.size(); } //~ unknown unsupported

    //@ ensures \result == 1;
    static int qualified() { return org.example.Numbers.one(); } //~ unknown unsupported

    // Widget may have a width(int).
    //@ ensures \result == 1;
    static int perhapsOverloaded() { return Button.width(1); } //~ unknown unsupported

    //@ ensures \result == 1;
    static int perhapsInherited() { return Button.HEIGHT; } //~ unknown unsupported
}

//~ options: --exclude Button
class Button extends Widget {
    static int width(long n) { return 1; }
}
