package java.lang.reflect;

public class AccessibleObject {
    protected AccessibleObject() { }
}
