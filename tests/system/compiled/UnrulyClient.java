import java.io.IOException;
import java.lang.invoke.VarHandle;
import java.util.HashSet;
import lib.Unruly;

/** A method whose name starts with `not` breaks its postcondition or guarantee. The others are proved. */
class UnrulyClient {
  private int own;

  //@ ensures Unruly.count == \old(Unruly.count); signals_only Throwable;
  static void plainKey() { new HashSet<Object>().add(new Unruly.PlainKey()); }

  //@ ensures Unruly.count == \old(Unruly.count); signals_only Throwable;
  static void notPlainKey() { new HashSet<Object>().add(new Unruly.Key()); }

  //@ requires stamped != null; ensures stamped.stamp == \old(stamped.stamp); signals_only Throwable;
  static void notQuery(Unruly.Stamped stamped) { stamped.toString(); }

  //@ requires list != null; guarantees nothrow;
  static int notLikeItsSuperclass(Unruly.Endless list) { return list.size(); }

  //@ ensures own == \old(own); signals_only Throwable;
  void peeked(VarHandle handle) { Unruly.peek(handle, this); }

  //@ ensures own == \old(own); signals_only Throwable;
  void notPrivate(VarHandle handle) { Unruly.assign(handle, this); }

  //@ guarantees noleak; signals_only Throwable;
  static void closedPastTheDepth() throws IOException { Unruly.read("a", true); }

  //@ guarantees noleak; signals_only Throwable;
  static void notClosedPastTheDepth() throws IOException { Unruly.read("a", false); }
}
