package java.util.zip;

public class Deflater {
    //@ signals_only RuntimeException; retains \nothing;
    public void setInput(byte[] octets);
}
