// In a multi-return method, \result has the type of the return point that it is conjoined with.
class ReturnPoints {
    //@ exits \result >= 0; //~ error needs a test
    static (int, String) untested() { return#1 0; }

    //@ exits \flow == return#1 || \result >= 0; //~ error needs a test
    static (int, String) testedInOtherAlternative() { return#1 0; }

    //@ exits \flow == return#2 && \result >= 0; //~ error String
    static (int, String) typeOfOtherPoint() { return#1 0; }

    //@ exits \flow == return#1; //~ error only a multi-return method
    static int single() { return 0; }

    //@ exits \flow == return#3; //~ error only 2 return points
    static (int, String) tooFar() { return#1 0; }

    //@ exits \result >= 0 && \flow == return#1 || \flow == ?f && f == return#2 && \result != null;
    static (int, String) inOrder() { return#1 0; }
}
