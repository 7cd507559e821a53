// `x = f()` assigns nothing if `f` throws, whatever `x` is.
public class ThrowSkipsAssignment {
    static int shared = 1;
    int field = 2;

    static int fail() { throw new IllegalStateException(); }

    public static void main(String[] args) {
        int local = 3;
        int[] array = {4};
        String text = "five";
        Integer none = null;
        ThrowSkipsAssignment object = new ThrowSkipsAssignment();
        try { shared = fail(); } catch (IllegalStateException e) { System.out.println(shared); }
        try { object.field += fail(); } catch (IllegalStateException e) { System.out.println(object.field); }
        try { local = fail(); } catch (IllegalStateException e) { System.out.println(local); }
        try { local = none; } catch (NullPointerException e) { System.out.println(local); }
        try { local = local++ + fail(); } catch (IllegalStateException e) { System.out.println(local); }
        try { local = local > 0 ? fail() : 0; } catch (IllegalStateException e) { System.out.println(local); }
        try { array[0] = fail(); } catch (IllegalStateException e) { System.out.println(array[0]); }
        try { text = (String) (Object) array; } catch (ClassCastException e) { System.out.println(text); }
        try { text += fail(); } catch (IllegalStateException e) { System.out.println(text); }
        boolean flag = false;
        try { flag = local > 0 && fail() > 0; } catch (IllegalStateException e) { System.out.println(flag); }
    }
}
