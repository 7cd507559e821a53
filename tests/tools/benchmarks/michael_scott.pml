/* examples/concurrent/MichaelScottQueue.java for Spin: 3 threads make up to 2 calls each.
 *
 * The model is told where each call takes effect, and checks it against an abstract queue there.
 * Surety is not told. Each access to `head`, `tail` or `next` is one step, with the local work
 * around it, and a variable is cleared when it dies. Node 0 is null. */
#define THREADS 3
#define CALLS 2
#define NODES (2 + THREADS * CALLS)

byte item[NODES], next[NODES];
byte head = 1, tail = 1, used = 1;
chan contents = [THREADS * CALLS] of { byte };

inline swing_tail() {
  if :: tail == last -> tail = after :: else fi;
  last = 0;
  after = 0
}

active [THREADS] proctype client() {
  byte made, value, first, last, after;

end:
  if
  :: atomic { made < CALLS -> made++; if :: value = 1 :: value = 2 fi; last = tail; goto offer_next }
  :: atomic { made < CALLS -> made++; first = head; goto poll_tail }
  fi;

offer_tail:
  last = tail;
offer_next:
  after = next[last];
  atomic {
    if
    :: after != 0 -> swing_tail(); goto offer_tail
    :: after == 0 && next[last] != 0 -> last = 0; goto offer_tail
    :: else -> used++; item[used] = value; next[last] = used; contents!value; after = used; value = 0
    fi
  }
  atomic { swing_tail(); goto end }

poll_head:
  first = head;
poll_tail:
  last = tail;
  atomic {
    after = next[first];
    if :: after == 0 -> assert(empty(contents)); first = 0; last = 0; goto end :: else fi
  }
  atomic {
    if
    :: first == last -> swing_tail(); first = 0; goto poll_head
    :: first != last && head != first -> first = 0; last = 0; after = 0; goto poll_head
    :: else -> head = after; contents?value; assert(value == item[after])
    fi;
    value = 0; first = 0; last = 0; after = 0;
    goto end
  }
}
