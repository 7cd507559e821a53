package java.net;

import surety.Outside;

/** What reaches the network may run the handlers and the authenticator that were set for it. */
final class PackageDefaults extends surety.Exceptions {
    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    /*@ covers "URL.get* !URL.getContent !URL.getDefaultPort URI.get* URI.is* Proxy.type",
      @     "Authenticator.getRequest* CookieManager.getCookieStore";
      @*/
    private static void read(Object each);

    /*@ ensures \result != null; signals (RuntimeException) true;
      @ assignable \nothing; guarantees strong; calls each.*; retains \nothing;
      @ covers "URLEncoder.* URLDecoder.* IDN.* URI.create URI.resolve URI.normalize",
      @     "URI.relativize URI.toString URI.toASCIIString InetSocketAddress.createUnresolved";
      @*/
    private static Object convert(Object each);

    /*@ signals (RuntimeException) true; assignable \nothing; guarantees strong; calls \nothing;
      @ covers "URI.new Proxy.new PasswordAuthentication.new CookieManager.new()";
      @*/
    private static void make(Object each);

    /*@ ensures \result != null; signals (RuntimeException) true;
      @ assignable \nothing; guarantees strong; calls \escaped;
      @ covers "URL.toExternalForm URL.toString URL.toURI URI.toURL URL.openConnection";
      @*/
    private static Object convertByHandler(Object each);

    /*@ signals (RuntimeException) true; assignable \nothing; guarantees strong; calls \escaped;
      @ covers "URL.new URL.getDefaultPort CookieManager.new *URLConnection.getURL",
      @     "*URLConnection.getDo* *URLConnection.getRequestMethod";
      @*/
    private static void askHandler(Object each);

    /*@ signals (RuntimeException) true; assignable Outside.theNetwork; guarantees basic;
      @ calls each.*, \escaped;
      @ covers "*URLConnection.set* *URLConnection.addRequestProperty *URLConnection.*connect",
      @     "*URLConnection.getHeader* *URLConnection.getResponse* *URLConnection.getContent*",
      @     "!*URLConnection.getContent Authenticator.setDefault CookieManager.get CookieManager.put";
      @*/
    private static void use(Object each);
}
