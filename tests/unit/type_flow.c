/* What type flow and the escape analysis say of small programs. A set is written as its exact
 * classes, and then its types from outside, each after a `?`. */
#include "prover/analysis/flow/type_flow.h"

#include "prover/analysis/flow/escape.h"
#include "tests/unit/support/java_program.h"

#include <setjmp.h>

#include <cmocka.h>

typedef struct Sample {
  Arena *arena;
  Analysis *analysis;
  const Method *method; /* where `variable` was found */
  const Variable *variable;
  const char *wanted;
} Sample;

static void sample_clear(Sample *sample) {
  analysis_free(sample->analysis);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sample, sample_clear)

/* `members` are the inside of a public class A, which has the private classes K and V. */
static Sample sample_in_world(void **state, const char *members, bool is_world_closed) {
  JavaClasses *java = *state;
  const char *text = arena_format(java->arena,
                                  "import java.io.*; import java.util.*;"
                                  "import java.util.function.*; import java.util.stream.*;"
                                  "public final class A { private static class K { }"
                                  "private static class V { } %s }",
                                  members);
  const Program *program = java_translate(java, text, false).program;
  return (Sample){
      .arena = java->arena,
      .analysis = analysis_new(program, (VerifyOptions){.is_world_closed = is_world_closed}),
  };
}

static Sample sample_of(void **state, const char *members) {
  return sample_in_world(state, members, false);
}

static void find_among(Sample *sample, VariableList variables) {
  LIST_EACH (variable, variables) {
    if (g_strcmp0(variable->name, sample->wanted) == 0)
      sample->variable = variable;
  }
}

static void find_local(const Expr *expr, void *sample) {
  if (expr->kind == EXPR_BLOCK)
    find_among(sample, expr->block.locals);
}

static void find_variable(Sample *sample, const char *name) {
  sample->wanted = name;
  sample->variable = NULL;
  LIST_EACH (class, sample->analysis->program->classes) {
    LIST_EACH (method, class->methods) {
      if (class->origin != ORIGIN_GIVEN || !method->body || sample->variable)
        continue;
      sample->method = method;
      find_among(sample, method->parameters);
      expr_walk(method->body, find_local, sample);
    }
  }
  assert_non_null(sample->variable);
}

static int compare_words(const void *left, const void *right) {
  return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static void append_types(Arena *arena, GString *text, TypeList types, const char *prefix) {
  const char **names = ARENA_ARRAY(arena, const char *, types.count + 1);
  LIST_EACH (type, types)
    names[type_index] = type_name(arena, type);
  qsort((void *)names, types.count, sizeof *names, compare_words);
  for (uint32_t index = 0; index < types.count; index++)
    g_string_append_printf(text, "%s%s%s", text->len > 0 ? " " : "", prefix, names[index]);
}

static const char *set_text(Arena *arena, const TypeSet *set) {
  g_autoptr(GString) text = g_string_new("");
  append_types(arena, text, set->exact, "");
  append_types(arena, text, set->outside, "?");
  return arena_text(arena, text->str, text->len);
}

static const char *flow_of(Sample *sample, const char *name) {
  find_variable(sample, name);
  return set_text(sample->arena, type_flow_of(sample->analysis, sample->method, sample->variable));
}

static const char *held_by(Sample *sample, const char *name) {
  find_variable(sample, name);
  return set_text(sample->arena,
                  type_flow_held(sample->analysis, sample->method, sample->variable));
}

static const char *escaped(const Sample *sample) {
  TypeSet set = {0};
  LIST_EACH (class, type_flow_escaped(sample->analysis))
    LIST_PUSH(sample->arena, &set.exact, type_of_class(class));
  return set_text(sample->arena, &set);
}

static bool is_exposed(const Sample *sample, const char *class) {
  return type_flow_is_exposed(sample->analysis,
                              program_find_class(sample->analysis->program, class));
}

static bool is_confined(const Sample *sample, const char *field) {
  const Class *class = program_find_class(sample->analysis->program, "A");
  return escape_is_confined(sample->analysis, class_find_field(class, field));
}

static void a_private_field_holds_what_is_assigned(void **state) {
  g_auto(Sample) sample =
      sample_of(state, "private final Runnable own = () -> { };"
                       "Runnable shared = () -> { };"
                       "private Runnable injected;"
                       "void m() { Object a = own, b = shared, c = injected; }");
  assert_string_equal(flow_of(&sample, "a"), "lambda$1");
  assert_string_equal(flow_of(&sample, "b"), "lambda$2 ?Runnable");
  assert_string_equal(flow_of(&sample, "c"), "?Runnable");
  assert_string_equal(escaped(&sample), "lambda$2");
}

static void a_private_method_has_its_callers_arguments(void **state) {
  g_auto(Sample) sample =
      sample_of(state, "private void called(Object a) { }"
                       "private void uncalled(Runnable b) { }"
                       "void open(Object c) { called(new K()); open(new V()); }");
  assert_string_equal(flow_of(&sample, "a"), "K");
  assert_string_equal(flow_of(&sample, "b"), "?Runnable");
  assert_string_equal(flow_of(&sample, "c"), "V ?Object");
}

static void a_map_keeps_keys_apart_from_values(void **state) {
  g_auto(Sample) sample =
      sample_of(state, "private final Map<K, List<V>> map = new HashMap<>();"
                       "void m(Object probe) {"
                       "  map.computeIfAbsent(new K(), k -> new ArrayList<>()).add(new V());"
                       "  map.remove(probe);"
                       "  Object value = map.get(probe), item = map.get(probe).get(0);"
                       "  for (var entry : map.entrySet()) { Object key = entry.getKey(); } }");
  assert_string_equal(flow_of(&sample, "value"), "ArrayList");
  assert_string_equal(flow_of(&sample, "item"), "V");
  assert_string_equal(flow_of(&sample, "key"), "K");
  assert_string_equal(escaped(&sample), "");
}

static void a_view_writes_through(void **state) {
  g_auto(Sample) sample =
      sample_of(state, "private final List<Object> list = new ArrayList<>();"
                       "private final Map<String, Object> map = new HashMap<>();"
                       "private final Object[] array = new Object[1];"
                       "void m() { list.listIterator().add(new K());"
                       "  ((List) list.subList(0, 0)).add(new V());"
                       "  map.entrySet().iterator().next().setValue(new K());"
                       "  Arrays.asList(array).set(0, new V());"
                       "  Object a = list.get(0), b = map.get(\"\"), c = array[0]; }");
  assert_string_equal(flow_of(&sample, "a"), "K V");
  assert_string_equal(flow_of(&sample, "b"), "K");
  assert_string_equal(flow_of(&sample, "c"), "V");
}

static void outside_adds_only_to_what_it_can_write(void **state) {
  g_auto(Sample) sample = sample_of(
      state, "private final List<String> kept = new ArrayList<>();"
             "private final List<String> given = new ArrayList<>();"
             "Object view() { return Collections.unmodifiableList(kept); }"
             "Object copy() { return new ArrayList<>(kept); }"
             "Object first() { return kept.stream().findFirst(); }"
             "Object part() { return given.subList(0, 1); }"
             "void m(String s) { kept.add(s); Object a = kept.get(0), b = given.get(0); }");
  assert_string_equal(flow_of(&sample, "a"), "?String");
  assert_string_equal(flow_of(&sample, "b"), "?Object");
}

static void copies_of_arrays_have_their_elements(void **state) {
  g_auto(Sample) sample =
      sample_of(state, "void m() { Object[] from = { new K() }, to = { new V() };"
                       "  System.arraycopy(from, 0, to, 0, 1);"
                       "  Object a = to[0], b = from.clone()[0], c = Arrays.copyOf(from, 1)[0];"
                       "  Object[] filled = new Object[1]; List.of(new V()).toArray(filled);"
                       "  Object d = filled[0]; }");
  assert_string_equal(flow_of(&sample, "a"), "K V");
  assert_string_equal(flow_of(&sample, "b"), "K");
  assert_string_equal(flow_of(&sample, "c"), "K");
  assert_string_equal(flow_of(&sample, "d"), "V");
}

static void the_library_holds_what_it_retains(void **state) {
  g_auto(Sample) sample =
      sample_of(state, "void m() { Map<K, V> plain = new TreeMap<>();"
                       "  Map<K, V> ordered = new TreeMap<>((left, right) -> 0);"
                       "  Object keys = ordered.keySet();"
                       "  Object writer = new BufferedWriter(new StringWriter()); }");
  assert_string_equal(held_by(&sample, "plain"), "");
  assert_string_equal(held_by(&sample, "ordered"), "lambda$1");
  assert_string_equal(held_by(&sample, "keys"), "TreeMap lambda$1");
  assert_string_equal(held_by(&sample, "writer"), "StringWriter");
}

static void library_bodies_do_not_mix_their_callers(void **state) {
  g_auto(Sample) sample = sample_of(
      state, "void m() { Object a = Objects.requireNonNull(new K());"
             "  Object b = Optional.of(new V()).get(); Optional.of(new K());"
             "  Collections.max(List.of(new K()), Comparator.comparing((Object c) -> \"\")); }");
  assert_string_equal(flow_of(&sample, "a"), "K");
  assert_string_equal(flow_of(&sample, "b"), "V");
  assert_string_equal(flow_of(&sample, "c"), "K");
  assert_string_equal(escaped(&sample), "");
}

static void the_library_calls_overrides(void **state) {
  g_auto(Sample) sample = sample_of(
      state, "private static class Key { public boolean equals(Object other) { return false; } }"
             "private static class Ones extends AbstractList<Object> {"
             "  public Object get(int at) { return new V(); } public int size() { return 1; } }"
             "void m() { Set<Key> keys = new HashSet<>(); keys.add(new Key());"
             "  Object one = new ArrayList<>(new Ones()).get(0); }");
  assert_non_null(strstr(flow_of(&sample, "other"), "Key"));
  assert_non_null(strstr(flow_of(&sample, "one"), "V"));
  assert_false(is_exposed(&sample, "A.Key"));
}

static void what_unknown_code_is_given_escapes(void **state) {
  g_auto(Sample) sample =
      sample_of(state, "void m(List<Object> list, Consumer<Object> unseen) {"
                       "  list.add(new K()); unseen.accept(List.of(new V()));"
                       "  list.forEach(a -> { }); list.stream().filter(b -> true).count(); }");
  assert_string_equal(escaped(&sample), "K V");
}

static void a_container_without_a_contract_keeps_its_classes(void **state) {
  g_auto(Sample) sample = sample_of(state, "private final Vector<Object> items = new Vector<>();"
                                           "void m() { items.add(new K());"
                                           "  items.replaceAll(old -> new V());"
                                           "  Object a = items.get(0); }");
  assert_string_equal(flow_of(&sample, "a"), "K V");
  assert_string_equal(escaped(&sample), "K V lambda$1");
}

static void only_an_open_world_has_unseen_implementations(void **state) {
  const char *members = "public interface Sink { void take(Object a); }"
                        "static class Quiet implements Sink { public void take(Object b) { } }"
                        "void m(Sink sink) { sink.take(new K()); }";
  g_auto(Sample) open = sample_in_world(state, members, false);
  g_auto(Sample) closed = sample_in_world(state, members, true);
  assert_true(is_exposed(&open, "A.K"));
  assert_false(is_exposed(&closed, "A.K"));
  assert_string_equal(flow_of(&closed, "b"), "K ?Object");
}

static void a_full_set_exposes_what_it_leaves_out(void **state) {
  g_autoptr(GString) members = g_string_new("private Runnable task; void m() { Object a = task;");
  for (int count = 0; count < 40; count++)
    g_string_append(members, "task = () -> { };");
  g_string_append(members, "}");
  g_auto(Sample) sample = sample_of(state, members->str);
  find_variable(&sample, "a");
  const TypeSet *set = type_flow_of(sample.analysis, sample.method, sample.variable);
  assert_int_equal(set->outside.count, 1);
  assert_in_range(set->exact.count, 1, 39);
  assert_int_equal(set->exact.count + type_flow_escaped(sample.analysis).count, 40);
}

static void reflection_opens_private_fields(void **state) {
  g_auto(Sample) sample =
      sample_of(state, "private Object own = new K(); private final int[] numbers = new int[1];"
                       "void m(Object value) throws Exception {"
                       "  A.class.getDeclaredField(\"own\").set(this, value); Object a = own; }");
  assert_string_equal(flow_of(&sample, "a"), "K ?Object");
  assert_false(is_confined(&sample, "numbers"));
}

static void a_contract_is_a_caller(void **state) {
  g_auto(Sample) sample =
      sample_of(state, "private final Object key = new K();"
                       "private /*@ pure @*/ boolean holds(Object a) { return true; }\n"
                       "//@ ensures holds(key);\n"
                       "void m() { holds(new V()); }");
  assert_string_equal(flow_of(&sample, "a"), "K V");
}

static void an_array_is_confined_unless_it_is_kept(void **state) {
  g_auto(Sample) sample = sample_of(
      state, "private byte[] lent = new byte[1], copied = new byte[1], adopted;"
             "private byte[] returned = new byte[1];"
             "void m(OutputStream out, byte[] in) throws IOException {"
             "  out.write(lent); out.write(copied.clone()); adopted = in;"
             "  copied = Arrays.copyOf(copied, 2); System.arraycopy(in, 0, copied, 0, 1); }"
             "Object get() { return Objects.requireNonNull(returned); }");
  assert_true(is_confined(&sample, "copied"));
  assert_false(is_confined(&sample, "lent"));
  assert_false(is_confined(&sample, "adopted"));
  assert_false(is_confined(&sample, "returned"));
}

static void a_collection_escapes_with_its_views(void **state) {
  g_auto(Sample) sample =
      sample_of(state, "private final List<V> own = new ArrayList<>(), viewed = new ArrayList<>();"
                       "private final List<V> nested = new ArrayList<>();"
                       "Object copy() { for (V v : own) { } own.forEach(v -> { });"
                       "  return new ArrayList<>(own); }"
                       "Object view() { return viewed.iterator(); }"
                       "void nest(List<Object> all) { all.add(nested); }");
  assert_true(is_confined(&sample, "own"));
  assert_false(is_confined(&sample, "viewed"));
  assert_false(is_confined(&sample, "nested"));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      JAVA_TEST(a_private_field_holds_what_is_assigned),
      JAVA_TEST(a_private_method_has_its_callers_arguments),
      JAVA_TEST(a_map_keeps_keys_apart_from_values),
      JAVA_TEST(a_view_writes_through),
      JAVA_TEST(outside_adds_only_to_what_it_can_write),
      JAVA_TEST(copies_of_arrays_have_their_elements),
      JAVA_TEST(the_library_holds_what_it_retains),
      JAVA_TEST(library_bodies_do_not_mix_their_callers),
      JAVA_TEST(the_library_calls_overrides),
      JAVA_TEST(what_unknown_code_is_given_escapes),
      JAVA_TEST(a_container_without_a_contract_keeps_its_classes),
      JAVA_TEST(only_an_open_world_has_unseen_implementations),
      JAVA_TEST(a_full_set_exposes_what_it_leaves_out),
      JAVA_TEST(reflection_opens_private_fields),
      JAVA_TEST(a_contract_is_a_caller),
      JAVA_TEST(an_array_is_confined_unless_it_is_kept),
      JAVA_TEST(a_collection_escapes_with_its_views),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
