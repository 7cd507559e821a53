// What the interpreter cannot run of an initialiser must be proved to finish.
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;

class UnrunInitialisers {
    interface Source { String name(); }

    static class Base {
        static int parts = 1;
        static final int[] SIZES = {1};
        static final List<String> NAMES = new ArrayList<>();
        static final Map<String, Integer> CODES = new HashMap<>();

        static { CODES.put("a", 1); }

        static native Source source();
    }

    static class Copied { static final int PARTS = Base.parts; }

    static class BackwardRange { static final Object IT = Pattern.compile("[z-a]"); }
    static class ForwardRange { static final Object IT = Pattern.compile("[a-z]"); }
    static class NoSuchDay { static final Object IT = LocalDate.of(2023, 2, 29); }
    static class Day { static final Object IT = LocalDate.of(2023, 2, 28); }
    static class NoSuchLetter { static final Object IT = DateTimeFormatter.ofPattern("yyyy-jj"); }
    static class Letters { static final Object IT = DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH"); }
    static class NoSuchCharset { static final Object IT = Charset.forName("UTF-9"); }
    static class Utf8 { static final Object IT = Charset.forName("UTF-8"); }
    static class Third { static final Object IT = BigDecimal.ONE.divide(new BigDecimal(3)); }
    static class Thrice { static final Object IT = BigDecimal.ONE.multiply(new BigDecimal(3)); }

    static class Driver {
        static Object it;

        static {
            try {
                it = Class.forName("org.example.Driver");
            } catch (ClassNotFoundException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    static class Port { static final int IT = Integer.parseInt(System.getProperty("port", "80")); }
    static class PortOrDefault { static final int IT = Integer.getInteger("port", 80); }
    static class Home { static final String IT = System.getProperty("home").trim(); }
    static class HomeOrDefault { static final String IT = System.getProperty("home", ".").trim(); }
    static class Sized { static final Object IT = new int[Integer.getInteger("size", 4)]; }
    static class Bounded { static final Object IT = new int[Integer.getInteger("size", 4) & 63]; }
    static class Drawn { static final int IT = 10 / new Random().nextInt(1000); }
    static class Named { static final String IT = Base.source().name().trim(); }

    static class ByCopy { static final int IT = 100 / Copied.PARTS; }
    static class ByCheckedCopy { static final int IT = 100 / Math.max(1, Copied.PARTS); }
    static class ByElement { static final int IT = 100 / Base.SIZES[0]; }
    static class ByLength { static final int IT = 100 / Base.SIZES.length; }
    static class ByCode { static final int IT = Base.CODES.get("a"); }
    static class BySize { static final int IT = Base.NAMES.size(); }

    enum Token {
        WORD("\\w+"), NUMBER("-?\\d{1,9}");

        static final Map<String, Token> BY_NAME = new HashMap<>();
        final Pattern pattern;

        static {
            for (Token each : values()) BY_NAME.put(each.name(), each);
        }

        Token(String text) { pattern = Pattern.compile(text); }
    }

    enum BadToken {
        WORD("\\w+"), NUMBER("\\d{9,1}");

        final Pattern pattern;

        BadToken(String text) { pattern = Pattern.compile(text); }
    }

    //@ guarantees nothrow;
    static class Uses {
        Object backwardRange() { return BackwardRange.IT; } //~ failed exception
        Object forwardRange() { return ForwardRange.IT; } //~ proved
        Object noSuchDay() { return NoSuchDay.IT; } //~ failed exception
        Object day() { return Day.IT; } //~ proved
        Object noSuchLetter() { return NoSuchLetter.IT; } //~ failed exception
        Object letters() { return Letters.IT; } //~ proved
        Object noSuchCharset() { return NoSuchCharset.IT; } //~ failed exception
        Object utf8() { return Utf8.IT; } //~ proved
        Object third() { return Third.IT; } //~ failed exception
        Object thrice() { return Thrice.IT; } //~ proved
        Object driver() { return Driver.it; } //~ failed exception
        Object badToken() { return BadToken.WORD; } //~ failed exception
        Object token() { return Token.WORD; } //~ proved

        int port() { return Port.IT; } //~ failed exception
        int portOrDefault() { return PortOrDefault.IT; } //~ proved
        Object home() { return Home.IT; } //~ failed exception
        Object homeOrDefault() { return HomeOrDefault.IT; } //~ proved
        Object sized() { return Sized.IT; } //~ failed exception
        Object bounded() { return Bounded.IT; } //~ proved
        int drawn() { return Drawn.IT; } //~ failed exception
        Object named() { return Named.IT; } //~ proved

        int byCopy() { return ByCopy.IT; } //~ failed exception
        int byCheckedCopy() { return ByCheckedCopy.IT; } //~ proved
        int byElement() { return ByElement.IT; } //~ failed exception
        int byLength() { return ByLength.IT; } //~ proved
        int byCode() { return ByCode.IT; } //~ failed exception
        int bySize() { return BySize.IT; } //~ proved
    }
}
