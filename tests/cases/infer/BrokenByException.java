// A clause that an exception can break is what `basic` is about, and nobody takes it for granted.
class BrokenByException {
    static final class Unchecked {
        private String name = "";
        private String title = "";

        public void rename(String wanted) { //~ guarantee noleak
            name = wanted;
            if (wanted == null) throw new IllegalArgumentException();
        }

        public void retitle(String wanted) { //~ guarantee strong
            if (wanted == null) throw new IllegalArgumentException();
            title = wanted;
        }

        public int nameWidth() { return name.length(); } //~ guarantee strong
        public int titleWidth() { return title.length(); } //~ guarantee nothrow
    }

    // `depth == 0` is lost, and the `depth >= 0` that it implied is not.
    static final class Weaker {
        private int depth;

        public void visit(int divisor) { //~ guarantee noleak
            depth = 1;
            divisor = 1 / divisor;
            depth = 0;
        }

        public int[] buffer() { return new int[depth]; } //~ guarantee nothrow
        public int share() { return 1 / (1 - depth); } //~ guarantee strong
    }

    // A method that finds the object at rest, and leaves it so, is `basic`.
    static final class AtRest {
        private int left;
        private int right;
        private int calls;

        public void torn(int divisor) { //~ guarantee noleak
            left++;
            divisor = 1 / divisor;
            right++;
        }

        public void whole(int rounds, int divisor) { //~ guarantee basic
            for (int round = 0; round < rounds; round++) {
                left++;
                right++;
                divisor = 1 / divisor;
            }
        }
    }

    static final class InAnother {
        private String name = "";

        public static void rename(InAnother[] all, String wanted) { //~ guarantee basic
            for (InAnother each : all) {
                each.name = wanted;
                wanted.length();
            }
        }

        public int width() { return name.length(); } //~ guarantee strong
    }

    static final class InANewOne {
        private String name = "";

        public static InANewOne named(String wanted) { //~ guarantee strong
            wanted.length();
            InANewOne made = new InANewOne();
            made.name = null;
            made.name = wanted;
            return made;
        }

        public int width() { return name.length(); } //~ guarantee nothrow
    }
}
