// What a loop keeps, what is guessed of it, and objects that one round leaves to the next.
class Box {
    int value;
    Box next;
}

class Loops {
    static Box shared;

    static native void unknown();

    //@ requires n >= 0;
    //@ ensures \result == n;
    static int counts(int n) { int c = 0; for (int i = 0; i < n; i++) c++; return c; } //~ proved

    //@ requires n >= 0;
    //@ ensures \result == n;
    static int skipsOne(int n) { int c = 0; for (int i = 0; i < n; i++) if (i != 900) c++; return c; } //~ failed postcondition

    //@ ensures \result >= 0;
    static int wraps(int n) { int c = 0; while (n != 1) { c++; n = n / 2; } return c; } //~ failed postcondition

    //@ requires a != null && b != null && a != b;
    //@ ensures b.value == \old(b.value);
    static void writesOne(Box a, Box b, int n) { while (n-- > 0) a.value++; } //~ proved

    //@ requires a != null && b != null && a != b;
    //@ ensures b.value == \old(b.value);
    static void writesOtherLater(Box a, Box b, int n) { //~ failed postcondition
        Box first = a, second = a;
        while (n-- > 0) { first.value++; first = second; second = b; }
    }

    //@ requires a != null;
    //@ ensures a.value == \old(a.value);
    static void writesWhenFlagged(Box a, int n) { //~ failed postcondition
        Box flag = new Box();
        while (n-- > 0) { if (flag.value == 2) a.value++; flag.value++; }
    }

    //@ assignable \nothing;
    static Box builds(int n) { //~ proved
        Box head = new Box(), last = head;
        while (n-- > 0) { last.next = new Box(); last = last.next; }
        return head;
    }

    //@ requires old != null;
    //@ assignable \nothing;
    static Box buildsOnOld(Box old, int n) { //~ failed frame
        Box head = new Box(), last = head;
        while (n-- > 0) { last.next = new Box(); last = n == 5 ? old : last.next; }
        return head;
    }

    //@ ensures \result == 0; signals (Throwable) true;
    static int staysHidden(int n) { //~ proved
        Box mine = new Box();
        while (n-- > 0) unknown();
        return mine.value;
    }

    //@ ensures \result == 0; signals (Throwable) true;
    static int escapesLater(int n) { //~ failed postcondition
        Box mine = new Box(), earlier = null;
        while (n-- > 0) { unknown(); shared = earlier; earlier = new Box(); earlier.next = mine; }
        return mine.value;
    }

    //@ signals (Throwable) true;
    static void escapesForNextRound(int n) { //~ failed assertion
        Box mine = new Box();
        while (n-- > 0) {
            mine.value = 0;
            unknown();
            //@ assert mine.value == 0;
            shared = mine;
        }
    }

    //@ ensures \result;
    static boolean roundsShareNothing(int n) { //~ proved
        Box earlier = null;
        while (n-- > 0) { Box b = new Box(); if (b == earlier) return false; earlier = b; }
        return true;
    }

    //@ ensures \result == 0;
    static int earlierIsNotZeroed(int n) { //~ failed postcondition
        Box earlier = new Box();
        while (n-- > 0) { Box b = new Box(); b.value = 1; earlier = b; }
        return earlier.value;
    }

    //@ requires a != null;
    //@ guarantees nothrow;
    static void sorts(int[] a) { //~ proved
        for (int i = 1; i < a.length; i++)
            for (int j = i; j > 0 && a[j - 1] > a[j]; j--) { int t = a[j]; a[j] = a[j - 1]; a[j - 1] = t; }
    }

    //@ requires a != null;
    //@ guarantees nothrow;
    static void sortsTooFar(int[] a) { //~ failed exception
        for (int i = 1; i < a.length; i++)
            for (int j = i; j >= 0 && a[j - 1] > a[j]; j--) { int t = a[j]; a[j] = a[j - 1]; a[j - 1] = t; }
    }

    //@ requires a != null && 0 <= from && from <= to && to <= a.length;
    //@ assignable a[from .. to - 1];
    static void fillsRange(int[] a, int from, int to) { for (int i = from; i < to; i++) a[i] = 0; } //~ proved

    //@ requires a != null && 0 <= from && from <= to && to < a.length;
    //@ assignable a[from .. to - 1];
    static void fillsPastRange(int[] a, int from, int to) { for (int i = from; i <= to; i++) a[i] = 0; } //~ failed frame

    //@ requires a != null;
    static void breaksItsFrame(Box a, int n) { //~ failed frame
        //@ assignable a.next;
        while (n-- > 0) a.value++;
    }

    //@ requires a != null;
    //@ ensures a.value == \old(a.value);
    static void writesOnLeaving(Box a, int n) { //~ failed postcondition|frame
        //@ assignable \nothing;
        while (n-- > 0) if (n == 3) { a.value++; break; }
    }

    static void ends(int n) { //~ proved
        //@ decreases n;
        while (n > 0) n /= 2;
    }

    static void continuesForever(int n) { //~ failed termination
        //@ decreases n;
        while (n > 0) { if (n == 4) continue; n--; }
    }

    static void sinksForever(int n) { //~ failed termination
        //@ decreases n;
        while (n != 1) n -= 2;
    }

    static void doLoop(int n) { //~ failed loop-invariant
        int i = 0;
        //@ loop_invariant i < 10;
        do i++; while (i < 11);
    }

    //@ ensures \result == 0;
    static int assignsInHandler(int[] a, int n) { //~ failed postcondition
        int failures = 0;
        while (n-- > 0) try { a[n] = 0; } catch (RuntimeException e) { failures = 1; }
        return failures;
    }

    //@ requires a != null && a.length < 1000 && (\forall int k; 0 <= k && k < a.length; 0 <= a[k] && a[k] < 1000);
    //@ ensures \result == (\sum int k; 0 <= k && k < a.length; a[k]);
    static int sums(int[] a) { //~ proved
        int s = 0;
        //@ loop_invariant s == (\sum int k; 0 <= k && k < i; a[k]) && 0 <= s && s <= 1000 * i;
        for (int i = 0; i < a.length; i++) s += a[i];
        return s;
    }

    //@ requires a != null;
    static int sumOverflows(int[] a) { //~ failed loop-invariant
        int s = 0;
        //@ loop_invariant s == (\sum int k; 0 <= k && k < i; a[k]);
        for (int i = 0; i < a.length; i++) s += a[i];
        return s;
    }
}
