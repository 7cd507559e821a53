/** Tells the stand-ins when to fail, and keeps track of which of them are closed. */
final class WitnessStage {
    private static int failingCall;
    private static boolean keepsFailing;
    private static boolean failsUnchecked;
    private static boolean hasData;

    private static boolean isArmed;
    private static int calls;
    private static int answers;
    private static RuntimeException shared;

    private static Object[] resources;
    private static int count;
    private static long closed;
    private static long givenEarlier;

    private static boolean isRehearsal;
    private static long closedInRehearsal;

    /** Call number `failingCall` to a stand-in will throw; none does if that is 0. */
    static void script(int failingCall, boolean keepsFailing, boolean failsUnchecked,
                       boolean hasData) {
        WitnessStage.failingCall = failingCall;
        WitnessStage.keepsFailing = keepsFailing;
        WitnessStage.failsUnchecked = failsUnchecked;
        WitnessStage.hasData = hasData;
        resources = new Object[Long.SIZE];
        count = 0;
        closed = 0;
        answers = 0;
        shared = null;
    }

    /** In the next attempt nothing fails, which shows what is normally closed. */
    static void rehearse() { isRehearsal = true; }

    /** The call under test, on `target`, comes next. */
    static void arm(Object target) {
        isArmed = true;
        calls = 0;
        answers = 0;
        givenEarlier = (1L << count) - 1;
    }

    /** That call has ended, and left its caller with `reachable`. */
    static void disarm(Object[] reachable, Throwable thrown) {
        if (isRehearsal && thrown == null) closedInRehearsal = closed;
        isRehearsal = false;
        isArmed = false;
    }

    static boolean failsNow() {
        if (!isArmed || isRehearsal || failingCall == 0) return false;
        calls++;
        return calls == failingCall || keepsFailing && calls > failingCall;
    }

    static boolean willFail() { return failingCall > 0 && !isRehearsal; }

    static boolean hasFailed() { return failingCall > 0 && calls >= failingCall; }

    static boolean failsChecked() { return !failsUnchecked && shared == null; }

    static RuntimeException failure() {
        return shared != null ? shared : new IllegalStateException("a stand-in fails");
    }

    /** An exception that the stand-ins will throw too. */
    static RuntimeException sharedFailure() {
        shared = failure();
        return shared;
    }

    /** Says yes only twice, so that loops end. */
    static boolean hasMore() { return hasData && answers++ < 2; }

    static void opened(Object resource) {
        if (count < Long.SIZE - 1) resources[count++] = resource;
    }

    static void closed(Object resource) { closed |= bitOf(resource); }

    static boolean isOpen(Object resource) { return (bitOf(resource) & ~closed) != 0; }

    /** Is a stand-in still open that was closed in the rehearsal? */
    static boolean hasSkippedClose() {
        return (closedInRehearsal & ~closed & (1L << count) - 1) != 0;
    }

    /** Is a stand-in still open that was acquired in the call? */
    static boolean hasAcquiredOpen() {
        return (~givenEarlier & ~closed & (1L << count) - 1) != 0;
    }

    private static long bitOf(Object resource) {
        for (int at = 0; at < count; at++) {
            if (resources[at] == resource) return 1L << at;
        }
        return 0;
    }
}
