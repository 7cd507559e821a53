// A method that can neither return nor throw has no level.
class NoExit {
    private int size;
    private NoExit next;

    int size() { return size(); } //~ guarantee unknown

    int count() { return size; } //~ guarantee nothrow

    int viaSize() { return 1 + size(); } //~ guarantee unknown

    static int ping(int n) { return pong(n + 1); } //~ guarantee unknown

    static int pong(int n) { return ping(n - 1); } //~ guarantee unknown

    static int down(int n) { return n <= 0 ? 0 : down(n - 1); } //~ guarantee nothrow

    static void spin() { //~ guarantee unknown
        while (true) { }
    }

    static void stuck() { //~ guarantee unknown
        for (int i = 0; i < 10; ) { }
    }

    static void leaves(int n) { //~ guarantee nothrow
        while (true) {
            if (n++ > 10) break;
        }
    }

    static void quit() { System.exit(1); } //~ guarantee unknown

    static void refuse() { throw new IllegalStateException(); } //~ guarantee strong

    //@ ensures \result == 1;
    int promised() { return promised(); } //~ guarantee unknown
}
