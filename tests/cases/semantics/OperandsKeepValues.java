// An operand keeps the value that it had, whatever a later operand assigns.
public class OperandsKeepValues {
    int field;

    static String list(int... values) {
        String text = "";
        for (int value : values) text += value + ";";
        return text;
    }

    int plus(Object ignored) { return field; }

    static Object noisy(String name) {
        System.out.println("make " + name);
        return new Object() {
            public String toString() { System.out.println("show " + name); return name.isEmpty() ? null : name; }
        };
    }

    public static void main(String[] args) {
        int x = 1;
        System.out.println(x + (x = 10) + x++ + ++x);
        System.out.println(list(x, x = 2, x++, x, x += x += x));
        x += x++;
        x = x++;
        System.out.println("" + x + x++ + (x = 'a') + (char) x++ + x);
        System.out.println(x + switch (x) { default -> { x = 0; yield x; } });

        int[] a = {0, 1, 2}, b = {3, 4, 5}, old = a;
        int i = 0;
        a[i] = i = 2;
        a[(a = b)[0] - 2] = a[i--];
        System.out.println(list(old) + list(b) + i);
        int[][] grid = new int[i][i = 3];
        System.out.println(grid.length + " " + grid[0].length);

        OperandsKeepValues first = new OperandsKeepValues(), object = first;
        object.field = (object = new OperandsKeepValues()).field + 7;
        System.out.println(first.field + " " + object.field + " " + first.plus(first = null));

        Integer boxed = 1000, same = boxed;
        System.out.println((boxed++ == same) + " " + boxed);
        Character letter = 'a';
        Byte small = 127;
        letter++;
        small++;
        System.out.println(letter + " " + small + " " + (int) letter + " " + +letter);

        switch (x) {
            case 0: x = 2;
            case 1: System.out.println("fell through"); break;
            case 2: System.out.println("tested again");
        }
        Object text = noisy("a");
        text += "-" + noisy("") + (noisy("b") + "" + noisy("c"));
        System.out.println(text);
    }
}
