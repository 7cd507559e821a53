// strong: a method that throws leaves every old location as it found it.
class Refused extends Exception {
    Refused(String reason) {
        super(reason);
    }
}

class Account {
    int balance;
    boolean frozen;

    /*@ requires amount >= 0;
      @ ensures  balance == \old(balance) - amount && balance >= 0;
      @ assignable balance;
      @ guarantees strong;
      @*/
    void withdraw(int amount) throws Refused {
        if (amount > balance) throw new Refused("insufficient funds");
        balance -= amount;
    }

    /*@ ensures balance == \old(balance) + amount;
      @ signals_only Refused, ArithmeticException;
      @ assignable balance;
      @ guarantees strong;
      @*/
    void deposit(int amount) throws Refused {
        if (frozen) throw new Refused("the account is frozen");
        balance = Math.addExact(balance, amount);
    }
}

class Transfer {
    // Writing and then restoring is allowed. Catch only `Refused` here, and Surety shows the
    // overflow that loses the money.
    /*@ requires from != null && to != null && from != to && amount >= 0;
      @ ensures  from.balance == \old(from.balance) - amount;
      @ ensures  to.balance == \old(to.balance) + amount;
      @ signals_only Refused, ArithmeticException;
      @ guarantees strong;
      @*/
    static void transfer(Account from, Account to, int amount) throws Refused {
        from.withdraw(amount);
        try {
            to.deposit(amount);
        } catch (Refused | ArithmeticException e) {
            from.balance += amount;
            throw e;
        }
    }
}
