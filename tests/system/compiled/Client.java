import java.io.FileInputStream;
import java.io.IOException;
import lib.Helpers;

/** A method whose name starts with `not` breaks its postcondition or guarantee. The others are proved. */
class Client {
  int balance;

  //@ guarantees strong;
  void withdraw(int amount) {
    Helpers.checkArgument(amount > 0, "amount");
    balance -= amount;
  }

  //@ guarantees strong;
  void notStrong(int amount) {
    Helpers.checkAndCount(amount > 0);
  }

  //@ ensures \result == name && name != null;
  //@ signals (NullPointerException e) name == null;
  static String checked(String name) {
    return Helpers.checkNotNull(name);
  }

  //@ requires name != null;
  //@ ensures \result != name;
  static String notOther(String name) {
    return Helpers.checkNotNull(name);
  }

  //@ guarantees noleak;
  static int closes(String name) throws IOException {
    FileInputStream in = Helpers.open(name);
    try {
      return in.read();
    } finally {
      Helpers.closeQuietly(in);
    }
  }

  //@ guarantees noleak;
  static int notClosed(String name) throws IOException {
    FileInputStream in = Helpers.open(name);
    try {
      return in.read();
    } finally {
      Helpers.neverClose(in);
    }
  }

  //@ ensures 0 <= \result && \result <= 9;
  static int digit(int value) {
    return Helpers.clamp(value, 0, 9);
  }

  //@ ensures 0 < \result;
  static int notPositive(int value) {
    return Helpers.clamp(value, 0, 9);
  }

  //@ requires limit >= 0;
  //@ ensures \result == limit;
  static int counts(int limit) {
    return Helpers.countUp(limit);
  }

  //@ ensures \result == limit;
  static int notCounted(int limit) {
    return Helpers.countUp(limit);
  }

  //@ ensures \result;
  static boolean unordered() {
    return Helpers.isBelow(Double.NaN, 0);
  }

  //@ ensures \result == 2;
  static int handlerSeesLocals() {
    return Helpers.attempt(new int[1], 1);
  }

  //@ ensures \result == 2;
  static int notSecondStage() {
    return Helpers.attempt(new int[0], 1);
  }

  //@ ensures balance == \old(balance);
  void notKeptByLambda() {
    Helpers.twice(() -> balance++);
  }

  //@ ensures Helpers.calls == \old(Helpers.calls);
  static void notKeptPastTheDepth() {
    Helpers.deep(1);
  }

  //@ ensures \result == 1;
  static int knownClass() {
    return new Helpers.Base().kind();
  }

  //@ ensures \result == 1;
  static int notKnownClass(Helpers.Base base) {
    return base.kind();
  }

  //@ ensures \result == 1;
  static int notInherited() {
    Helpers.Base base = new Helpers.Last();
    return base.kind();
  }

  //@ ensures \result == 1;
  static int privateState() {
    Helpers.Counter counter = new Helpers.Counter();
    counter.add();
    return counter.count();
  }

  //@ ensures \result == 0;
  static int notPrivateToUnknownCode() {
    Helpers.Counter counter = new Helpers.Counter();
    counter.scramble();
    return counter.count();
  }

  //@ ensures balance == \old(balance);
  void notKeptByListener(Helpers.Counter counter) {
    counter.listen(() -> balance--);
    counter.fire();
  }

  //@ ensures \result == 0;
  static int notDefault(int[] values) {
    return new Helpers.Sized(values).size();
  }

  //@ ensures \result;
  static boolean notStill(Helpers.Cursor cursor) {
    int before = cursor.position();
    cursor.next();
    return cursor.position() == before;
  }

  //@ ensures \result;
  static boolean notPureSupplier(Helpers.Ticker ticker) {
    int before = ticker.ticks();
    ticker.get();
    return ticker.ticks() == before;
  }

  //@ ensures Helpers.calls == \old(Helpers.calls);
  static void notKeptByInitialiser() {
    Helpers.Noisy.touch();
  }

  static final class Steps extends Helpers.Template {
    int taken;

    protected void step() { taken = 1; }

    //@ ensures taken == 1;
    void stepped() { go(); }

    //@ ensures taken == \old(taken);
    void notStepped() { go(); }
  }
}
