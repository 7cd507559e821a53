class Broken {
    int two() { return 2 }
}
