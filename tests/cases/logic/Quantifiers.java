// Array algorithms whose invariants need the right instances.
class Quantifiers {
    //@ requires a != null;
    //@ ensures (\forall int j, k; 0 <= j && j < k && k < a.length; a[j] <= a[k]);
    static void selectionSort(int[] a) { //~ proved
        //@ loop_invariant (\forall int j, k; 0 <= j && j < i && j < k && k < a.length; a[j] <= a[k]);
        for (int i = 0; i < a.length; i++) {
            int least = i;
            //@ loop_invariant (\forall int k; i <= k && k < m; a[least] <= a[k]);
            for (int m = i + 1; m < a.length; m++) if (a[m] < a[least]) least = m;
            int kept = a[i]; a[i] = a[least]; a[least] = kept;
        }
    }

    //@ requires a != null;
    //@ ensures (\forall int j, k; 0 <= j && j < k && k < a.length; a[j] <= a[k]);
    static void selectionSortSkipping(int[] a) { //~ failed loop-invariant
        //@ loop_invariant (\forall int j, k; 0 <= j && j < i && j < k && k < a.length; a[j] <= a[k]);
        for (int i = 0; i < a.length; i++) {
            int least = i;
            //@ loop_invariant (\forall int k; i <= k && k < m; a[least] <= a[k]);
            for (int m = i + 1; m < a.length - 1; m++) if (a[m] < a[least]) least = m;
            int kept = a[i]; a[i] = a[least]; a[least] = kept;
        }
    }

    //@ requires a != null;
    //@ ensures (\forall int k; 0 <= k && k < a.length - 1; a[k] <= a[k + 1]);
    static void bubbleSort(int[] a) { //~ proved
        /*@ loop_invariant -1 <= end && end < a.length;
          @ loop_invariant (\forall int j, k; 0 <= j && j < k && end < k && k < a.length; a[j] <= a[k]);
          @*/
        for (int end = a.length - 1; end > 0; end--) {
            /*@ loop_invariant (\forall int j, k; 0 <= j && j < k && end < k && k < a.length; a[j] <= a[k]);
              @ loop_invariant (\forall int k; 0 <= k && k < i; a[k] <= a[i]);
              @*/
            for (int i = 0; i < end; i++)
                if (a[i] > a[i + 1]) { int kept = a[i]; a[i] = a[i + 1]; a[i + 1] = kept; }
        }
    }

    //@ requires a != null;
    //@ ensures (\forall int k; 0 <= k && k < a.length; a[k] == \old(a[a.length - 1 - k]));
    static void reverse(int[] a) { //~ proved
        /*@ loop_invariant 0 <= i && i <= a.length / 2;
          @ loop_invariant (\forall int k; 0 <= k && k < i;
          @     a[k] == \old(a[a.length - 1 - k]) && a[a.length - 1 - k] == \old(a[k]));
          @ loop_invariant (\forall int k; i <= k && k < a.length - i; a[k] == \old(a[k]));
          @*/
        for (int i = 0; i < a.length / 2; i++) {
            int kept = a[i]; a[i] = a[a.length - 1 - i]; a[a.length - 1 - i] = kept;
        }
    }

    /*@ requires from != null && to != null && from != to && n >= 0;
      @ requires 0 <= f && f + n <= from.length && 0 <= t && t + n <= to.length;
      @ ensures (\forall int k; t <= k && k < t + n; to[k] == from[k - t + f]);
      @*/
    static void copy(int[] from, int f, int[] to, int t, int n) { //~ proved
        //@ loop_invariant (\forall int k; 0 <= k && k < i; to[t + k] == from[f + k]);
        for (int i = 0; i < n; i++) to[t + i] = from[f + i];
    }

    /*@ requires from != null && to != null && n >= 0;
      @ requires 0 <= f && f + n <= from.length && 0 <= t && t + n <= to.length;
      @*/
    static void copyOverlapping(int[] from, int f, int[] to, int t, int n) { //~ failed loop-invariant
        //@ loop_invariant (\forall int k; 0 <= k && k < i; to[t + k] == from[f + k]);
        for (int i = 0; i < n; i++) to[t + i] = from[f + i];
    }

    //@ requires a != null && 0 <= i && i < a.length && 0 <= j && j < a.length;
    //@ ensures (\forall int k; 0 <= k && k < a.length; (\exists int m; 0 <= m && m < a.length; a[m] == \old(a[k])));
    static void swap(int[] a, int i, int j) { //~ proved
        int kept = a[i]; a[i] = a[j]; a[j] = kept;
    }

    //@ requires a != null && 0 <= i && i < a.length && 0 <= j && j < a.length;
    //@ ensures (\forall int k; 0 <= k && k < a.length; (\exists int m; 0 <= m && m < a.length; a[m] == \old(a[k])));
    static void swapLosing(int[] a, int i, int j) { //~ failed postcondition
        a[i] = a[j]; a[j] = a[i];
    }

    //@ requires a != null;
    //@ ensures \result == (\exists int j, k; 0 <= j && j < k && k < a.length; a[j] == a[k]);
    static boolean hasRepeat(int[] a) { //~ proved
        //@ loop_invariant (\forall int j, k; 0 <= j && j < k && k < i; a[j] != a[k]);
        for (int i = 0; i < a.length; i++) {
            //@ loop_invariant (\forall int j; 0 <= j && j < m; a[j] != a[i]);
            for (int m = 0; m < i; m++) if (a[m] == a[i]) return true;
        }
        return false;
    }

    /*@ requires heap != null && 0 <= i && i < heap.length;
      @ requires (\forall int k; 0 < k && k < i; heap[(k - 1) / 2] <= heap[k]);
      @ ensures (\forall int k; 0 < k && k <= i; heap[(k - 1) / 2] <= heap[k]);
      @*/
    static void siftUp(int[] heap, int i) { //~ proved
        int at = i;
        /*@ loop_invariant 0 <= at && at <= i;
          @ loop_invariant (\forall int k; 0 < k && k <= i && k != at; heap[(k - 1) / 2] <= heap[k]);
          @ loop_invariant (\forall int k; 0 < k && k <= i && (k - 1) / 2 == at && at > 0;
          @                 heap[(at - 1) / 2] <= heap[k]);
          @*/
        while (at > 0 && heap[(at - 1) / 2] > heap[at]) {
            int parent = (at - 1) / 2;
            int kept = heap[at]; heap[at] = heap[parent]; heap[parent] = kept;
            at = parent;
        }
    }

    /*@ requires ring != null && 0 <= head && head < ring.length && 0 <= size && size < ring.length;
      @ requires ring.length < 1 << 30;
      @ ensures (\forall int k; 0 <= k && k < size;
      @          ring[(head + k) % ring.length] == \old(ring[(head + k) % ring.length]));
      @*/
    static void enqueue(int[] ring, int head, int size, int item) { //~ proved
        ring[(head + size) % ring.length] = item;
    }

    /*@ requires ring != null && 0 <= head && head < ring.length && 0 <= size && size <= ring.length;
      @ requires ring.length < 1 << 30;
      @ ensures (\forall int k; 0 <= k && k < size;
      @          ring[(head + k) % ring.length] == \old(ring[(head + k) % ring.length]));
      @*/
    static void enqueueWhenFull(int[] ring, int head, int size, int item) { //~ failed postcondition
        ring[(head + size) % ring.length] = item;
    }

    //@ requires a != null;
    //@ ensures \result == (\sum int k; 0 <= k && k < a.length; a[k]);
    static long total(int[] a) { //~ proved
        long sum = 0;
        //@ loop_invariant sum == (\sum int k; 0 <= k && k < i; a[k]);
        for (int i = 0; i < a.length; i++) sum += a[i];
        return sum;
    }

    //@ requires a != null;
    //@ ensures \result == (\sum int k; 0 <= k && k < a.length; a[k]);
    static int totalOverflowing(int[] a) { //~ failed loop-invariant
        int sum = 0;
        //@ loop_invariant sum == (\sum int k; 0 <= k && k < i; a[k]);
        for (int i = 0; i < a.length; i++) sum += a[i];
        return sum;
    }

    //@ requires a != null && 0 <= i && i < a.length && a[i] < 100;
    //@ ensures (\sum int k; 0 <= k && k < a.length; a[k]) == \old((\sum int k; 0 <= k && k < a.length; a[k])) + 1;
    static void bump(int[] a, int i) { //~ proved
        a[i]++;
    }

    //@ requires a != null && 0 <= i && i < a.length && 0 <= j && j < a.length;
    //@ ensures (\sum int k; 0 <= k && k < a.length; a[k]) == \old((\sum int k; 0 <= k && k < a.length; a[k]));
    static void swapKeepsTheSum(int[] a, int i, int j) { //~ proved
        int kept = a[i]; a[i] = a[j]; a[j] = kept;
    }

    //@ requires a != null && 0 <= i && i < a.length && 0 <= j && j < a.length;
    //@ ensures (\sum int k; 0 <= k && k < a.length; a[k]) == \old((\sum int k; 0 <= k && k < a.length; a[k]));
    static void overwriteChangesTheSum(int[] a, int i, int j) { //~ failed postcondition
        a[i] = a[j];
    }
}
