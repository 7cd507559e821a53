// The code of multi-return methods and of their callers.
class MultiReturnCalls {
    static (int, String) good(int n) { if (n > 0) return#1 n; return#2 "none"; }
    static int single() { return 1; }

    static (int, String) noPoint() { return 1; } //~ error expected a return point from #1 to #2
    static (int, String) tooFar() { return#3 1; } //~ error expected a return point from #1 to #2
    static (int, String) wrongType() { return#2 1; } //~ error expected String, found int
    static int notMulti() { return#1 1; } //~ error has no return points

    static void plainCall() { good(1); } //~ error needs a 'call' statement
    static void notPoints() { call single() { case 1 -> { } } } //~ error with return points
    static void lacksCase() { call good(1) { case 1 -> { } } } //~ error #2 needs exactly one case

    static void wrongVariable() {
        call good(1) {
            case 1 (String s) -> { } //~ error expected String, found int
            case 2 -> { }
        }
    }
}
