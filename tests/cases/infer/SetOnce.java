// An invariant over fields that only construction assigns survives whatever a call may do.
class SetOnce {
    static class Fixed {
        private int[] slots = new int[1];
        public void run(Runnable task) { relay(this, task, 9); } //~ guarantee basic
    }

    static class Robbed {
        private int[] slots = new int[1];

        Robbed() {}

        Robbed(Robbed other, Runnable task) { //~ guarantee noleak|basic
            other.slots = null;
            task.run();
            other.slots = new int[1];
        }

        public void run(Runnable task) { rob(this, task, 9); } //~ guarantee noleak
    }

    static void relay(Fixed fixed, Runnable task, int depth) { //~ guarantee basic
        if (depth > 0) relay(fixed, task, depth - 1);
        else task.run();
    }

    static void rob(Robbed robbed, Runnable task, int depth) { //~ guarantee basic
        if (depth > 0) rob(robbed, task, depth - 1);
        else new Robbed(robbed, task);
    }
}
