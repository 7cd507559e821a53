import lib.Startup;

/** A method whose name starts with `not` breaks its postcondition or guarantee. The others are proved. */
class StartupClient {
  //@ ensures Startup.count == \old(Startup.count); guarantees nothrow;
  static int tidy() { return Startup.Tidy.one(); }

  //@ guarantees nothrow;
  static int notByCall() { return Startup.Refusing.one(); }

  //@ guarantees nothrow;
  static int notByField() { return Startup.Refusing.value; }

  //@ guarantees nothrow;
  static int notBySuperclass() { return Startup.Heir.two(); }

  //@ guarantees nothrow;
  static int notParsed() { return Startup.Misspelt.one(); }

  //@ guarantees nothrow;
  static int notEverywhere() { return Startup.Demanding.one(); }

  //@ guarantees nothrow;
  static int constant() { return Startup.Level.LOW.ordinal() + Startup.Level.values().length; }

  //@ guarantees nothrow;
  static Object made() { return Startup.Constants.MADE.getClass(); }

  //@ guarantees nothrow;
  static Object notMade() { return Startup.Constants.ABSENT.getClass(); }

  //@ guarantees nothrow;
  static int byStatement() { return Startup.Mixed.one(); }

  //@ guarantees nothrow;
  static int notLaterStatement() { return Startup.Malformed.one(); }

  //@ guarantees nothrow;
  static int notCarriedInVariable() { return Startup.Carrying.one(); }

  //@ guarantees nothrow;
  static int notCarriedInField() { return Startup.Reading.one(); }

  static class Implementor implements Startup.Broken {}

  //@ guarantees nothrow;
  static Object notByInterface() { return new Implementor(); }

  //@ requires Startup.TABLE != null && Startup.TABLE.length == 1;
  //@ ensures Startup.TABLE[0] == \old(Startup.TABLE[0]); signals_only Throwable;
  static void notKeptElement() { Startup.Storing.touch(); }

  //@ ensures Startup.count == \old(Startup.count); signals_only Throwable;
  static void notKeptPastTheDepth() { Startup.Counting.touch(); }

  //@ guarantees noleak; signals_only Throwable;
  static void notTight() { Startup.Leaking.touch(); }
}
