// relaxed: a method that throws may have changed things, but its contract says exactly how.
class Batch {
    int[] slots;
    int used;

    //@ invariant slots != null && 0 <= used && used <= slots.length;

    Batch(int capacity) {
        slots = new int[capacity];
    }

    // On overflow the items that fit have been stored. Weaken `used == slots.length` to
    // `used <= slots.length`, and the contract is still true but no longer `relaxed`.
    /*@ requires items != null && items != slots;
      @ ensures  used == \old(used) + items.length;
      @ ensures  (\forall int k; \old(used) <= k && k < used; slots[k] == items[k - \old(used)]);
      @ signals (IllegalStateException) used == slots.length
      @     && (\forall int k; \old(used) <= k && k < used; slots[k] == items[k - \old(used)]);
      @ assignable used, slots[used .. slots.length - 1];
      @ guarantees relaxed;
      @*/
    void addAll(int[] items) {
        /*@ loop_invariant 0 <= i && i <= items.length && used == \old(used) + i && used <= slots.length;
          @ loop_invariant (\forall int k; \old(used) <= k && k < used; slots[k] == items[k - \old(used)]);
          @ assignable used, slots[\old(used) .. slots.length - 1];
          @*/
        for (int i = 0; i < items.length; i++) {
            if (used == slots.length) throw new IllegalStateException("full");
            slots[used++] = items[i];
        }
    }
}
