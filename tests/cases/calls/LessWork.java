// An invariant that is dropped at a limit, and not refuted, still keeps a method that breaks it from being `basic`.
//~ options: --work 0.001
class LessWork {
    private int low, high;

    void shift(int by) { //~ guarantee noleak|unknown
        high--;
        low++;
        try {
            if (by < 1) throw new IllegalStateException();
        } finally {
            low--;
        }
        low++;
        try {
            if (low < high) low++;
            high = low;
        } finally {
            low--;
        }
    }
}
