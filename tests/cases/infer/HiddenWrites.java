// `get` is `nothrow` only if no code at all moves `at` out of the array.
class HiddenWrites {
    static class InStaticBlock {
        static final InStaticBlock SHARED = new InStaticBlock();
        static { SHARED.at = 4; }
        private final int[] cells = new int[2];
        private int at;
        public int get() { return cells[at]; } //~ guarantee strong
    }

    static class InHelperOfInitialiser {
        static final InHelperOfInitialiser SHARED = new InHelperOfInitialiser().moved();
        private final int[] cells = new int[2];
        private int at;
        private InHelperOfInitialiser moved() { at = 4; return this; } //~ guarantee nothrow
        public void rewind() { at = 0; } //~ guarantee nothrow
        public int get() { return cells[at]; } //~ guarantee strong
    }

    static class OnlyMadeStatically {
        static final OnlyMadeStatically SHARED = new OnlyMadeStatically();
        private final int[] cells = new int[2];
        private int at;
        public int get() { return cells[at]; } //~ guarantee nothrow
    }

    static class MadeInLoop {
        private final int[] cells = new int[2];
        private int at;
        static MadeInLoop last;
        public static void make(int count) { //~ guarantee nothrow
            for (int turn = 0; turn < count; turn++) {
                last = new MadeInLoop();
                last.at = 4;
            }
        }
        public int get() { return cells[at]; } //~ guarantee strong
    }

    static class MovedInNextRound {
        private final int[] cells = new int[2];
        private int at;
        static MovedInNextRound moved;
        public static void make(int count) { //~ guarantee nothrow
            MovedInNextRound previous = null;
            for (int turn = 0; turn < count; turn++) {
                if (previous != null) previous.at = 4;
                moved = previous;
                previous = new MovedInNextRound();
            }
        }
        public int get() { return cells[at]; } //~ guarantee strong
    }

    static class MovedInInnerLoop {
        private final int[] cells = new int[2];
        private int at;
        static MovedInInnerLoop last;
        public static void make(int count) { //~ guarantee nothrow
            for (int turn = 0; turn < count; turn++) {
                MovedInInnerLoop made = new MovedInInnerLoop();
                for (int step = 0; step < turn; step++) made.at = 4;
                last = made;
            }
        }
        public int get() { return cells[at]; } //~ guarantee strong
    }

    static class MadeWellInLoop {
        private final int[] cells = new int[2];
        private int at;
        static MadeWellInLoop last;
        public static void make(int count) { //~ guarantee nothrow
            for (int turn = 0; turn < count; turn++) {
                last = new MadeWellInLoop();
                last.at = 1;
            }
        }
        public int get() { return cells[at]; } //~ guarantee nothrow
    }
}
