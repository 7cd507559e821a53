//@ immutable //~ error only in a '.spec' file
class LibraryModifierInSource {
    int count;
}
