package java.lang.reflect;

/** Stands for a method that is known to exist. Nothing else can be asked of it. */
public final class Method { }
