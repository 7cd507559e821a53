class Faulty {
    //@ ensures \result == amount;
    int one() {
        return "one";
    }
}
