import java.io.IOException;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Method;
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

  //@ ensures Unruly.count == \old(Unruly.count); signals_only Throwable;
  static void notPlainLambda() { new HashSet<Object>().add(new Unruly.LambdaKey()); }

  //@ requires key != null; ensures key.uses == \old(key.uses); signals_only Throwable;
  static void notPlainHelper(Unruly.HelpedKey key) { new HashSet<Object>().add(key); }

  //@ requires it != null && it.uses != null && it.uses.length > 0;
  //@ ensures it.uses[0] == \old(it.uses[0]); signals_only Throwable;
  static void notSameArray(Unruly.Recorded it) { it.hashCode(); }

  //@ requires it != null && it.log != null;
  //@ ensures it.log.size() == \old(it.log.size()); signals_only Throwable;
  static void notSameList(Unruly.Recorded it) { it.toString(); }

  //@ requires it != null; assignable \nothing; signals_only Throwable;
  static void query(Unruly.Printed it) { it.toString(); }

  //@ requires list != null; guarantees nothrow;
  static int notLikeItsSuperclass(Unruly.Endless list) { return list.size(); }

  //@ ensures own == \old(own); signals_only Throwable;
  void peeked(VarHandle handle) { Unruly.peek(handle, this); }

  //@ ensures own == \old(own); signals_only Throwable;
  void notPrivate(VarHandle handle) { Unruly.assign(handle, this); }

  //@ ensures own == \old(own); signals_only Throwable;
  void notPrivateToOverride(VarHandle handle) { Unruly.assignByOverride(handle, this); }

  //@ ensures own == \old(own); signals_only Throwable;
  void notPrivateOnceKept() throws Exception { Unruly.kept = this; Unruly.assignKept(); }

  //@ ensures own == \old(own); signals_only Throwable;
  void notPrivateToInvoke(Method method) throws Exception { Unruly.call(method, this); }

  //@ guarantees noleak; signals_only Throwable;
  static void notClosedBesideReflection() throws Exception { Unruly.openAndAssign(); }

  interface Remote { int size(); }
  interface Local { int size(); }

  static final class Empty implements Remote, Local {
    public int size() { return 0; }
  }

  //@ ensures \result == 0; signals_only Throwable;
  static int notGiven() { return ((Remote) Unruly.proxy(Remote.class)).size(); }

  //@ ensures \result == 0; signals_only Throwable;
  static int given(Local local) { return local.size(); }

  //@ signals_only RuntimeException, Error;
  static void notDeclared() { Unruly.fail(); }

  //@ guarantees noleak; signals_only Throwable;
  static void closedPastTheDepth() throws IOException { Unruly.read("a", true); }

  //@ guarantees noleak; signals_only Throwable;
  static void notClosedPastTheDepth() throws IOException { Unruly.read("a", false); }
}
