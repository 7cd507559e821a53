package java.io;

/** Static initialisers of the JDK make these. Nothing is ever serialised. */
public class ObjectStreamField {
    public ObjectStreamField(String name, Class<?> type) { }
}
