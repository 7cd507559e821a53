package org.w3c.dom;

import surety.Outside;

/** A change to a document may run the listeners and handlers that were set on any. */
final class PackageDefaults {
    //@ signals (RuntimeException) true; assignable \nothing; guarantees strong; calls \nothing;
    //@ covers "get* has* is* item lookup* !getFeature";
    private static void read(Object each);

    /*@ signals (RuntimeException) true; assignable Outside.theDocuments; guarantees basic;
      @ calls \escaped;
      @ covers "create* set* append* insert* remove* replace* importNode cloneNode";
      @*/
    private static void change(Object each);
}
