package shop;

public final class Cart {
    private int total;

    public void add(int price) {
        if (price < 0) throw new IllegalArgumentException();
        total += price;
    }

    public void clear() { total = 0; }

    //@ ensures \result == 2 * price;
    static int twice(int price) { return price + price; }

    //@ ensures \result > price;
    static int dearer(int price) { return price + 1; }

    //@ ensures \result < price;
    static int cheaper(int price) { return price - 1; }
}
