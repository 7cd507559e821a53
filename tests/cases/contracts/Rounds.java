// What the annotations of a loop can name.
class Rounds {
    //@ requires a != null;
    //@ ensures \result ==> (\forall int k; 0 <= k && k < a.length; a[k] > 0);
    static boolean allPositive(int[] a) { //~ proved
        //@ loop_invariant (\forall int k; 0 <= k && k < \index; a[k] > 0);
        //@ decreases a.length - \index;
        for (int item : a) {
            //@ assert item == a[\count];
            if (item <= 0) return false;
        }
        return true;
    }

    //@ requires a != null;
    static void currentIsNotFinished(int[] a) { //~ failed loop-invariant
        //@ loop_invariant (\forall int k; 0 <= k && k <= \index && k < a.length; a[k] > 0);
        for (int item : a) if (item <= 0) return;
    }

    //@ requires a != null;
    static void localUnderOld(int[] a) { //~ proved
        //@ loop_invariant 0 <= i && (\forall int k; i <= k && k < a.length; a[k] == \old(a[k]));
        for (int i = 0; i < a.length; i++) {
            //@ assert a[i] == \old(a[i]);
            a[i] = 0;
        }
    }

    //@ requires a != null;
    static void localUnderOldAfterWrite(int[] a) { //~ failed assertion
        for (int i = 0; i < a.length; i++) {
            a[i] = 0;
            //@ assert a[i] == \old(a[i]);
        }
    }
}
