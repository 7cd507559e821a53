// StringBuilder and StringBuffer.
public class Builders {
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

    static StringBuilder abc() { return new StringBuilder("abc"); }

    public static void main(String[] args) throws Exception {
        show(() -> abc().append(1).append('c').append(2L).append(1.5f).append(2.5).append(true).append((Object) null),
             () -> abc().append((String) null).append(new char[] {'x', 'y'}).append("hello", 1, 3).appendCodePoint(65));
        show(() -> abc().insert(0, 1).insert(4, "z").insert(2, 'q'), () -> abc().insert(4, "z"),
             () -> abc().delete(1, 99), () -> abc().delete(2, 1), () -> abc().delete(4, 9),
             () -> abc().deleteCharAt(2), () -> abc().deleteCharAt(3));
        show(() -> abc().replace(1, 2, "long"), () -> abc().reverse(), () -> abc().charAt(3),
             () -> abc().substring(1), () -> abc().substring(2, 4), () -> abc().indexOf("c"),
             () -> abc().lastIndexOf("x"), () -> abc().append("x", 0, 2));
        show(() -> abc().equals(abc()), () -> abc().compareTo(abc().append("d")),
             () -> abc().isEmpty(), () -> abc().capacity(), () -> new StringBuilder(-1),
             () -> new StringBuilder('a').length(),
             () -> new StringBuilder("a\ud83d\ude00").reverse().toString().codePointAt(0));
        StringBuilder text = abc();
        text.setLength(1);
        text.setLength(2);
        text.setCharAt(0, 'z');
        show(() -> text.charAt(0), () -> (int) text.charAt(1), () -> text.append(text).length(),
             () -> { text.setLength(-1); return text; },
             () -> new StringBuffer("x").append(1).insert(0, "y").reverse());
    }
}
