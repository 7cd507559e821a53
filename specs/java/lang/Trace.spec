package java.lang;

/** Stack traces as text, with their causes and suppressed exceptions. */
final class Trace {
    private final StringBuilder text = new StringBuilder();
    private Throwable[] shown = new Throwable[0];

    //@ ensures \result != null; assignable \nothing; guarantees nothrow; callback
    //@ calls thrown.{toString, getLocalizedMessage, getMessage, getCause},
    //@     \held(thrown).{getLocalizedMessage, getMessage, getCause};
    //@ retains \nothing;
    static String render(Throwable thrown) {
        Trace trace = new Trace();
        trace.add(thrown, "", "", new StackTraceElement[0]);
        return trace.text.toString();
    }

    /** Frames that `thrown` shares with the `enclosing` trace are only counted. */
    private void add(Throwable thrown, String indent, String caption,
                     StackTraceElement[] enclosing) {
        for (Throwable earlier : shown) {
            if (earlier != thrown) continue;
            text.append(indent + caption + "[CIRCULAR REFERENCE: " + thrown + "]\n");
            return;
        }
        shown = extended(shown, thrown);
        text.append(indent + caption + thrown + "\n");
        StackTraceElement[] frames = thrown.getStackTrace();
        int shared = sharedFrames(frames, enclosing);
        for (int at = 0; at < frames.length - shared; at++) {
            text.append(indent + "\tat " + frames[at] + "\n");
        }
        if (shared > 0) text.append(indent + "\t... " + shared + " more\n");
        for (Throwable other : thrown.getSuppressed()) {
            add(other, indent + "\t", "Suppressed: ", frames);
        }
        Throwable cause = thrown.getCause();
        if (cause != null) add(cause, indent, "Caused by: ", frames);
    }

    private static int sharedFrames(StackTraceElement[] inner, StackTraceElement[] outer) {
        int count = 0;
        while (count < Math.min(inner.length, outer.length)
               && inner[inner.length - 1 - count].equals(outer[outer.length - 1 - count])) {
            count++;
        }
        return count;
    }

    static Throwable[] extended(Throwable[] earlier, Throwable last) {
        Throwable[] all = new Throwable[earlier.length + 1];
        for (int at = 0; at < earlier.length; at++) all[at] = earlier[at];
        all[earlier.length] = last;
        return all;
    }

    static StackTraceElement[] decode(int[] frames) {
        StackTraceElement[] trace = new StackTraceElement[frames == null ? 0 : frames.length / 2];
        for (int at = 0; at < trace.length; at++) {
            String[] parts = VirtualMachine.describeFrame(frames[2 * at], frames[2 * at + 1]);
            trace[at] =
                new StackTraceElement(parts[0], parts[1], parts[2], Integer.parseInt(parts[3]));
        }
        return trace;
    }
}
