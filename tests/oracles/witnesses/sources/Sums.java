/** Invariants that small runs suggest, and that an exception leaves broken. */
class Sums {
    static class Tally {
        private int ayes;
        private int noes;
        private int total;

        public void aye(int votes, Runnable listener) { //~ witness invariant
            ayes += votes; listener.run(); total += votes; //~ mend listener.run(); ayes += votes; total += votes;
        }

        public void no(int votes) { noes += votes; total += votes; }
    }

    static class Pairs {
        private long pairs;
        private long items;

        public void add(Runnable listener) { //~ witness invariant
            pairs++; listener.run(); items += 2; //~ mend pairs++; items += 2; listener.run();
        }
    }

    static class Phase {
        private static final int IDLE = 1;
        private static final int BUSY = 2;
        private int state = IDLE;

        public void perform(Runnable task) { //~ witness invariant
            if (state != IDLE) throw new IllegalStateException();
            state = BUSY;
            task.run(); state = IDLE; //~ mend try { task.run(); } finally { state = IDLE; }
        }
    }

    static class Current {
        private Runnable running;

        public void perform(Runnable task) { //~ witness invariant
            running = task;
            task.run(); running = null; //~ mend try { task.run(); } finally { running = null; }
        }
    }
}
