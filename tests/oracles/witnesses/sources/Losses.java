class Losses {
    static int calls;

    static int ratio(int top, int bottom) { //~ witness lost-exception
        int ratio = 0;
        try {
            ratio = top / bottom;
        } finally {
            return ratio; //~ mend
        } //~ mend } return ratio;
    }

    static void runBoth(Runnable[] tasks) { //~ witness lost-exception
        for (Runnable task : tasks) {
            try {
                task.run();
            } finally {
                if (tasks.length > 1) continue; //~ mend
            }
        }
    }

    static int größe(String text) { //~ witness strong
        calls++; //~ mend
        if (text.equals("never")) throw new IllegalArgumentException("a \"quoted\" word");
        return 0;
    }

    // Only a handler takes the exception: the jump in `finally` never leaves with one pending.
    static int handled(Runnable task) {
        boolean isDone = false;
        try {
            try { task.run(); } catch (RuntimeException e) { }
            isDone = true;
        } finally {
            if (isDone) return 1;
        }
        return 0;
    }
}
