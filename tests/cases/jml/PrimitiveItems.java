// An item of a sequence is an `int` if it is an integer in that range.
class PrimitiveItems {
    //@ ghost \seq s;

    //@ requires (\forall int i; 0 <= i < s.length; s[i] instanceof int) && s.length < 100;
    //@ ensures (\forall int i; 0 <= i < s.length; \typeof(s[i]) == \type(int));
    void append(int n) { //~ proved
        //@ set s = s + \seq(n);
    }

    //@ ensures s[0] instanceof int;
    void wide(long n) { //~ failed postcondition
        //@ set s = \seq(n);
    }

    //@ ensures s[0] instanceof int;
    void object() { //~ failed postcondition
        //@ set s = \seq(this);
    }

    //@ ensures \typeof(n) == \type(int) && \type(long) != \typeof(n);
    void declared(int n) {} //~ proved

    //@ ensures \typeof(n) == \type(int);
    void declaredWider(long n) {} //~ failed postcondition
}
