// Unknown code in a loop does not hide the loop's own write to a field.
class ForgottenWrites {
    static class Outside {
        static native void unknown();
    }

    static class Written {
        private final int[] cells = new int[2];
        private int at;
        public void move(int count) { //~ guarantee noleak|basic
            for (int turn = 0; turn < count; turn++) {
                Outside.unknown();
                at = count;
            }
        }
        public int get() { return cells[at]; } //~ guarantee strong
    }

    static class Rewound {
        private final int[] cells = new int[2];
        private int at;
        public void move(int count) { //~ guarantee nothrow
            for (int turn = 0; turn < count; turn++) at = 0;
        }
        public int get() { return cells[at]; } //~ guarantee nothrow
    }
}
