class Kinds {
    interface Shape { }
    static class Base { }
    static class Sub extends Base implements Shape { }

    //@ guarantees nothrow;
    static boolean isSub(Object x, boolean flag) {
        return flag && x instanceof Sub;
    }

    //@ guarantees nothrow;
    static boolean isShapeOrArray(Object x) {
        return x instanceof Shape || x instanceof Object[];
    }

    //@ guarantees nothrow;
    static boolean isBase(Object x, boolean flag) {
        return (flag ? new Base() : x) instanceof Base;
    }

    //@ requires all != null && all.length > 0;
    static void store(Object[] all, Object x) {
        all[0] = x;
    }

    class Inner {
        //@ requires text != null;
        java.io.Reader open(String text) {
            return new java.io.BufferedReader(new java.io.StringReader(text));
        }
    }
}
