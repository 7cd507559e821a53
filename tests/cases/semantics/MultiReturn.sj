// Multi-return calls: each point has its case, through finally, jumps and exceptions.
public class MultiReturn {
    static (int, String) parse(char c) {
        try {
            if (c == '!') throw new IllegalStateException("bang");
            if (c >= '0' && c <= '9') return#1 c - '0';
            return#2 "not a digit: " + c;
        } finally {
            System.out.println("read " + c);
        }
    }

    // A case that returns leaves this method; the other case does not see it.
    static (String, int) swapped(char c) {
        call parse(c) {
            case 1 (int n) -> { return#2 n; }
            case 2 (String why) -> { return#1 why; }
        }
    }

    interface Reader<T> { (Integer, boolean) read(T from); }

    static class Halver implements Reader<Integer> {
        public (Integer, boolean) read(Integer from) {
            if (from % 2 == 0) return#1 from / 2;
            return#2 from > 0;
        }
    }

    static void show(Reader<Integer> reader, int from) {
        call reader.read(from) {
            case 1 (int half) -> { System.out.println(half); }
            case 2 (boolean positive) -> { System.out.println(positive); }
        }
    }

    public static void main(String[] args) {
        int sum = 0;
        for (char c : new char[] {'4', 'x', '!', '5', '.', '6'}) {
            try {
                call swapped(c) {
                    case 1 (String why) -> { if (c == '.') break; System.out.println(why); }
                    case 2 (int n) -> { sum += n; }
                }
            } catch (IllegalStateException e) {
                System.out.println(e.getMessage());
            }
        }
        System.out.println(sum);
        show(new Halver(), 8);
        show(new Halver(), 7);
    }
}
