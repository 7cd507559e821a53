// Sets up each scenario of collected.py, calls a method, and prints the state after it as JSON.
// The objects that exist before the call have the same numbers for every method.
abstract class CollectedRunner {
    static final String[] KEYS = {"a", "b", "c", null};
    static final Integer[] VALUES = {0, 1, -1, null};
    static final int[] MEMBERS = {0, 1, 2, 1000};

    Map<String, Integer> map;
    Set<Integer> set;
    List<String> list;
    Deque<String> deque;
    List<Object> numbered;

    abstract void makeContainers();

    abstract int m(String a, String b, int i, int j, Item[] items, Link[] chains, Link first, Link member);

    // A string of its own, so that equal keys are different objects.
    static String key(int number) { return KEYS[number] == null ? null : new String(KEYS[number]); }

    static Link chain(int length) { return length == 0 ? null : new Link(chain(length - 1)); }

    // The rows are: a, b, i, j and the member's index; keys and values; members; the list; the deque; the items' values;
    // and the lengths of the chains.
    void run(int[][] in) {
        makeContainers();
        numbered = new ArrayList<>();
        for (int at = 0; at < in[1].length; at += 2) map.put(key(in[1][at]), VALUES[in[1][at + 1]]);
        for (int number : in[2]) set.add(MEMBERS[number]);
        for (int number : in[3]) list.add(key(number));
        for (int number : in[4]) deque.add(key(number));
        Item[] items = new Item[in[5].length];
        for (int at = 0; at < items.length; at++) (items[at] = new Item()).value = in[5][at];
        Item[] oldItems = items.clone();
        Link[] chains = new Link[in[6].length];
        for (int at = 0; at < chains.length; at++) chains[at] = chain(in[6][at]);
        Link first = chain(3), member = first;
        for (int step = 0; step < in[0][4]; step++) member = member.next;
        for (Item item : items) numbered.add(item);
        for (Link chain : chains) numberLinks(chain);
        numberLinks(first);
        int result = 0;
        String thrown = "";
        try {
            result = m(key(in[0][0]), key(in[0][1]), in[0][2], in[0][3], items, chains, first, member);
        } catch (RuntimeException e) {
            thrown = e.getClass().getName();
        }
        System.out.println(state(items, oldItems, chains, first) + ", \"result\": " + result
            + ", \"thrown\": \"" + thrown + "\"}");
    }

    void numberLinks(Link link) {
        for (; link != null; link = link.next) numbered.add(link);
    }

    int number(Object object) {
        int known = numbered.indexOf(object);
        if (known >= 0) return known;
        numbered.add(object);
        return numbered.size() - 1;
    }

    static String text(String key) { return key == null ? "null" : "\"" + key + "\""; }

    String cells(Item[] items) {
        List<String> cells = new ArrayList<>();
        for (Item item : items) cells.add(item == null ? "null" : "[" + number(item) + ", " + item.value + "]");
        return cells.toString();
    }

    // A ring is cut off once a link has come twice.
    String links(Link link) {
        List<String> links = new ArrayList<>();
        List<Link> seen = new ArrayList<>();
        for (boolean isRing = false; link != null && !isRing; link = link.next) {
            isRing = seen.contains(link);
            seen.add(link);
            links.add("[" + number(link) + ", " + link.value + "]");
        }
        return links.toString();
    }

    String state(Item[] items, Item[] oldItems, Link[] chains, Link first) {
        List<String> entries = new ArrayList<>(), listed = new ArrayList<>(), queued = new ArrayList<>();
        for (Map.Entry<String, Integer> entry : map.entrySet()) entries.add("[" + text(entry.getKey()) + ", " + entry.getValue() + "]");
        for (String key : list) listed.add(text(key));
        for (String key : deque) queued.add(text(key));
        List<String> rows = new ArrayList<>();
        for (Link chain : chains) rows.add(links(chain));
        return "{\"entries\": " + entries + ", \"members\": " + set + ", \"listed\": " + listed + ", \"queued\": " + queued
            + ", \"items\": " + cells(items) + ", \"old_items\": " + cells(oldItems) + ", \"chains\": " + rows
            + ", \"segment\": " + links(first);
    }
}
