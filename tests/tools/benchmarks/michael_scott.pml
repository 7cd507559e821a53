/* examples/concurrent/MichaelScottQueue.java for Spin: 3 threads make up to 2 calls each.
 *
 * The model is told where each call takes effect, and checks it against an abstract queue there.
 * Surety is not told. Each access to `head`, `tail` or `next` is one step. Node 0 is null. */
#define THREADS 3
#define CALLS 2
#define NODES (2 + THREADS * CALLS)

byte item[NODES], next[NODES];
byte head = 1, tail = 1;
chan contents = [THREADS * CALLS] of { byte };

inline swing(target, from, to) {
  d_step { if :: target == from -> target = to :: else fi }
}

inline offer() {
  do
  :: last = tail;
     after = next[last];
     if
     :: after != 0 -> swing(tail, last, after)
     :: else ->
        d_step {
          done = next[last] == 0;
          if :: done -> next[last] = node; contents!item[node] :: else fi
        }
        if :: done -> swing(tail, last, node); break :: else fi
     fi
  od
}

inline poll() {
  do
  :: first = head;
     last = tail;
     d_step { after = next[first]; assert(after != 0 || len(contents) == 0) }
     if
     :: after == 0 -> break
     :: after != 0 && first == last -> swing(tail, last, after)
     :: else ->
        d_step {
          done = head == first;
          if :: done -> head = after; contents?taken; assert(taken == item[after]) :: else fi
        }
        if :: done -> break :: else fi
     fi
  od
}

active [THREADS] proctype client() {
  byte made, node, first, last, after, taken;
  bool done;
  do
  :: made == CALLS -> break
  :: else ->
     node = 2 + _pid * CALLS + made;
     if
     :: atomic { if :: item[node] = 1 :: item[node] = 2 fi }; offer()
     :: poll()
     fi;
     d_step { made++; node = 0; first = 0; last = 0; after = 0; taken = 0; done = false }
  od
}
