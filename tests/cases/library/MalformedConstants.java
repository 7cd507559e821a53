// An initialiser cannot finish if the library surely refuses what it is given.
import java.math.BigDecimal;
import java.util.Map;
import java.util.regex.Pattern;

class MalformedConstants {
    static class OpenBracket { static final Pattern IT = Pattern.compile("[a"); }
    static class Brackets { static final Pattern IT = Pattern.compile("[(]\\[(a|[\\]b])"); }
    static class Letter { static final BigDecimal IT = new BigDecimal("x"); }
    static class Digits { static final BigDecimal IT = new BigDecimal("-1.5e3"); }
    static class SameKeys { static final Map<String, String> IT = Map.of("a", "b", "a", "c"); }
    static class OtherKeys { static final Map<String, String> IT = Map.of("a", "b", "c", "b"); }

    //@ guarantees nothrow;
    static Object openBracket() { return OpenBracket.IT; } //~ failed

    //@ guarantees nothrow;
    static Object brackets() { return Brackets.IT; } //~ proved

    //@ guarantees nothrow;
    static Object letter() { return Letter.IT; } //~ failed

    //@ guarantees nothrow;
    static Object digits() { return Digits.IT; } //~ proved

    //@ guarantees nothrow;
    static Object sameKeys() { return SameKeys.IT; } //~ failed

    //@ guarantees nothrow;
    static Object otherKeys() { return OtherKeys.IT; } //~ proved
}
