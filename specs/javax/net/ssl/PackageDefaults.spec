package javax.net.ssl;

import surety.Outside;

final class PackageDefaults extends surety.Exceptions {
    /*@ ensures \result != null; signals (RuntimeException) true;
      @ assignable \nothing; guarantees strong; calls \escaped;
      @ covers "SSLContext.getSocketFactory";
      @*/
    private static Object find(Object each);

    /*@ signals (RuntimeException) true; assignable Outside.theNetwork; guarantees basic;
      @ calls \escaped;
      @ covers "HttpsURLConnection.setSSLSocketFactory HttpsURLConnection.setHostnameVerifier";
      @*/
    private static void adjust(Object each);
}
