package java.net;

//@ immutable
public class InetSocketAddress extends SocketAddress {
    /*@ signals (IllegalArgumentException) !(0 <= port <= 65535);
      @ assignable \nothing; guarantees strong;
      @*/
    public InetSocketAddress(int port);

    /*@ signals (IllegalArgumentException) host == null || !(0 <= port <= 65535);
      @ assignable \nothing; guarantees strong;
      @*/
    public InetSocketAddress(String host, int port);
}
