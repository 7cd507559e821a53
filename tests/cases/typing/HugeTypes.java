// Each of these types doubles forty times, so nothing may walk it in full. javac would.
//~ no-javac
class Pair<A, B> {
    Pair<Pair<A, B>, Pair<A, B>> twice() { return null; }
}

class Box<T> {}

class HugeTypes {
    static <A, B> Pair<A, B> pair(A first, B second) { return null; }
    static <T> Pair<T, T> up(T value) { return null; }
    static <T> Pair<? extends T, ? extends T> wild(T value) { return null; }
    static <T> Box<T> down(Box<Pair<T, T>> box) { return null; }
    static <T> Box<T> any() { return null; }

    //@ guarantees nothrow;
    static void eightLocals(String v0) { //~ proved
        var v1 = pair(v0, v0); var v2 = pair(v1, v1); var v3 = pair(v2, v2); var v4 = pair(v3, v3);
        var v5 = pair(v4, v4); var v6 = pair(v5, v5); var v7 = pair(v6, v6); var v8 = pair(v7, v7);
    }

    //@ guarantees nothrow;
    static void fortyLocals(String v0) { //~ unknown unsupported
        var v1 = pair(v0, v0); var v2 = pair(v1, v1); var v3 = pair(v2, v2); var v4 = pair(v3, v3);
        var v5 = pair(v4, v4); var v6 = pair(v5, v5); var v7 = pair(v6, v6); var v8 = pair(v7, v7);
        var v9 = pair(v8, v8); var v10 = pair(v9, v9); var v11 = pair(v10, v10); var v12 = pair(v11, v11);
        var v13 = pair(v12, v12); var v14 = pair(v13, v13); var v15 = pair(v14, v14); var v16 = pair(v15, v15);
        var v17 = pair(v16, v16); var v18 = pair(v17, v17); var v19 = pair(v18, v18); var v20 = pair(v19, v19);
        var v21 = pair(v20, v20); var v22 = pair(v21, v21); var v23 = pair(v22, v22); var v24 = pair(v23, v23);
        var v25 = pair(v24, v24); var v26 = pair(v25, v25); var v27 = pair(v26, v26); var v28 = pair(v27, v27);
        var v29 = pair(v28, v28); var v30 = pair(v29, v29); var v31 = pair(v30, v30); var v32 = pair(v31, v31);
        var v33 = pair(v32, v32); var v34 = pair(v33, v33); var v35 = pair(v34, v34); var v36 = pair(v35, v35);
        var v37 = pair(v36, v36); var v38 = pair(v37, v37); var v39 = pair(v38, v38); var v40 = pair(v39, v39);
    }

    //@ guarantees nothrow;
    static void fortyArguments() { //~ unknown unsupported
        up(up(up(up(up(up(up(up(up(up(up(up(up(up(up(up(up(up(up(up(
        up(up(up(up(up(up(up(up(up(up(up(up(up(up(up(up(up(up(up(up(
            ""))))))))))))))))))))))))))))))))))))))));
    }

    //@ guarantees nothrow;
    static void fortyTargets() { //~ unknown unsupported
        down(down(down(down(down(down(down(down(down(down(down(down(down(down(down(down(down(down(down(down(
        down(down(down(down(down(down(down(down(down(down(down(down(down(down(down(down(down(down(down(down(
            any()))))))))))))))))))))))))))))))))))))))));
    }

    //@ guarantees nothrow;
    static void fortyCaptures() { //~ unknown unsupported
        String wrongIfItWereTyped =
        wild(wild(wild(wild(wild(wild(wild(wild(wild(wild(wild(wild(wild(wild(wild(wild(wild(wild(wild(wild(
        wild(wild(wild(wild(wild(wild(wild(wild(wild(wild(wild(wild(wild(wild(wild(wild(wild(wild(wild(wild(
            ""))))))))))))))))))))))))))))))))))))))));
    }

    //@ guarantees noleak;
    static void fortyReceivers(Pair<String, String> pair) { //~ unknown unsupported
        pair.twice().twice().twice().twice().twice().twice().twice().twice().twice().twice()
            .twice().twice().twice().twice().twice().twice().twice().twice().twice().twice()
            .twice().twice().twice().twice().twice().twice().twice().twice().twice().twice()
            .twice().twice().twice().twice().twice().twice().twice().twice().twice().twice();
    }

    //@ guarantees nothrow;
    static void afterwards() { pair(up(1), ""); } //~ proved
}
