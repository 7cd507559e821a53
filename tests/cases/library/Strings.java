// The methods of String, with the exceptions that they throw.
public class Strings {
    interface Action { Object run() throws Exception; }

    static void show(Action... actions) {
        for (Action action : actions) {
            try {
                System.out.print(action.run() + " | ");
            } catch (Throwable thrown) {
                System.out.print(thrown + " | ");
            }
        }
        System.out.println();
    }

    static String all(String[] parts) { return parts.length + ":" + String.join("/", parts); }

    public static void main(String[] args) throws Exception {
        String s = "Hello, World";
        show(() -> s.charAt(12), () -> s.charAt(-1), () -> s.substring(13), () -> s.substring(3, 2),
             () -> s.substring(7), () -> s.codePointAt(12));
        show(() -> s.indexOf('o'), () -> s.indexOf('o', 5), () -> s.lastIndexOf('o'),
             () -> s.indexOf(""), () -> s.indexOf("", 99), () -> s.lastIndexOf("l", 9),
             () -> s.lastIndexOf(""), () -> s.indexOf(-1), () -> s.indexOf("z"));
        show(() -> s.startsWith("Hell"), () -> s.endsWith("World"), () -> s.endsWith(s + s),
             () -> s.contains(", "), () -> s.isEmpty(), () -> " \t".isBlank(), () -> s.hashCode(),
             () -> "".hashCode());
        show(() -> s.compareTo("Hello"), () -> "a".compareTo("b"),
             () -> s.compareToIgnoreCase("HELLO, world"), () -> s.equalsIgnoreCase("hello, world"),
             () -> s.equals(null), () -> s.contentEquals(new StringBuilder(s)));
        show(() -> s.toUpperCase(), () -> s.toLowerCase(), () -> "stra\u00dfe".toUpperCase(),
             () -> " a b\n".trim(), () -> "\u2003a ".strip(), () -> "ab".repeat(3),
             () -> "ab".repeat(-1), () -> s.concat("!"));
        show(() -> s.replace('l', 'L'), () -> s.replace("l", ""), () -> "aaa".replace("aa", "b"),
             () -> "ab".replace("", "-"), () -> s.replaceAll("(l+)(o)?", "[$2$1]"),
             () -> s.replaceFirst("\\w", "\\$"), () -> "abc".replaceAll("x*", "-"),
             () -> s.replaceAll("l", "$3"));
        show(() -> all("a,b,,c,,".split(",")), () -> all("a,b,,c,,".split(",", -1)),
             () -> all("a,b,c".split(",", 2)), () -> all(" a  b".split("\\s+")),
             () -> all("abc".split("")), () -> all("".split(",")), () -> all(",".split(",")),
             () -> all("\u00e9-\ud83d\ude00-x".split("-")).length());
        show(() -> s.matches("H.*d"), () -> s.matches("Hello"), () -> "ab".matches("a|ab"));
        show(() -> new String(s) == s, () -> new String(s).intern() == s, () -> s.substring(0) == s,
             () -> (s + "") == s, () -> s.toString() == s, () -> s.trim() == s);
        show(() -> new String(new char[] {'a', 'b', 'c'}, 1, 2),
             () -> new String(new char[1], 1, 2), () -> String.valueOf(s.toCharArray()),
             () -> String.valueOf(1.5f), () -> String.valueOf((Object) null),
             () -> new String("\u00e9\0x".getBytes()).length() > 2);
        show(() -> "a\ud83d\ude00".codePointAt(1), () -> "a\ud83d\ude00".codePointCount(0, 3),
             () -> String.join("-", "a", null, "b"), () -> String.join("-"));
        show(() -> String.format("%5d|%-5d|%05d|%+d|%,d|%(d", 42, 42, -42, 42, -1234567L, -3),
             () -> String.format("%x %X %o %08x", -1, 255L, 8, (byte) -1));
        show(() -> String.format("%s %S %.2s %6s|%-6s|%b %b %c %%%n", null, "a", "abc", "r", "l", null, 0, 'c'),
             () -> "%2$s %1$s".formatted(1, 2));
        show(() -> String.format("%f %.2f %.0f %8.3f %,.1f %.1f", 1.5, 1.005, 0.5, -3.14159, 9999999.99, 0.04),
             () -> String.format("%.3f %f %.2f %.1f", 0.0, Double.NaN, 1e-7, 0.25f),
             () -> String.format("%e %.2E %.0e %e", 12345.678, 0.00099999, 9.5, 0.0));
        show(() -> s.regionMatches(true, 7, "WORLDS", 0, 5), () -> s.regionMatches(7, "WORLDS", 0, 5),
             () -> s.regionMatches(7, "World!", 0, 6), () -> s.regionMatches(1, "", 0, -1));
        show(() -> s.toUpperCase(java.util.Locale.ROOT), () -> s.transform(String::length),
             () -> String.format(java.util.Locale.US, "%.1f", StrictMath.sqrt(2)));
    }
}
