package javax.xml.xpath;

final class PackageDefaults extends surety.Services {
    /*@ signals (RuntimeException) true; assignable \nothing; guarantees strong;
      @ calls each.*, \escaped;
      @ covers "evaluate(*Object) evaluate(*Object,QName)";
      @*/
    private static void evaluate(Object each);
}
