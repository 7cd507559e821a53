// Definitions that have no least fixed point, or none that unfolding could reach.
class Predicates {
    static class Link { int value; Link next; }

    int size;

    //@ predicate liar(Link l) = !liar(l); //~ error predicate 'liar' is not positive
    //@ predicate odd(Link l) = l == null || (odd(l) ==> l::Link(_, _)); //~ error 'odd' is not positive
    //@ predicate same(Link l) = same(l); //~ error predicate 'same' is ill-founded
    //@ predicate endless(Link l) = l::Link(_, ?n) ** endless(n); //~ error 'endless' is ill-founded
    //@ predicate idle(Link l, int n) = l == null || idle(l, n + 1); //~ error 'idle' is ill-founded
    //@ predicate ping(Link l) = l == null || pong(l); //~ error 'ping' is ill-founded
    //@ predicate pong(Link l) = l::Link(_, null) || ping(l); //~ error 'pong' is ill-founded

    // These four are in order: each way round takes a location or counts down.
    //@ predicate even(int n) = n == 0 || n > 1 && even(n - 2);
    //@ predicate chain(Link l) = l == null || more(l);
    //@ predicate more(Link l) = one(l, ?n) ** chain(n);
    //@ predicate one(Link l, Link n) = l::Link(_, n);

    //@ predicate one(Link a, Link b) = a == b; //~ error defined twice
    //@ predicate sized(int n) = size |-> n; //~ error no 'this'
    //@ predicate both(Link l) = chain(l) && more(l); //~ error join them with '**'
    //@ predicate pair(Link l, Link l) = emp; //~ error two parameters named 'l'
    //@ predicate leaky(Link l) = l::Link(?v, _) inv v > 0; //~ error unknown name 'v'
    //@ lemma crowded(Link l): chain(l) |- chain(l) && more(l); //~ error join them with '**'
    //@ lemma dated(Link l): chain(l) |- chain(\old(l)); //~ error no earlier state
}
