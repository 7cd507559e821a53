#include "front/report/repeats.h"

#include "front/report/entry.h"

struct Repeats {
  GHashTable *reported; /* from a cause to the title of the first method that had it */
};

Repeats *repeats_new(void) {
  Repeats *repeats = g_new(Repeats, 1);
  repeats->reported = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  return repeats;
}

void repeats_free(Repeats *repeats) {
  g_hash_table_unref(repeats->reported);
  g_free(repeats);
}

static void demote(json_t *finding, const char *first) {
  g_autofree char *message = g_strdup_printf("has the fault that is reported for `%s`: %s", first,
                                             entry_text(finding, "message"));
  entry_set_text(finding, "kind", finding_kind_name(FINDING_LIMIT));
  entry_set_text(finding, "message", message);
}

void repeats_apply(Repeats *repeats, json_t *entry) {
  bool has_repeat = false;
  JSON_EACH (finding, entry_list(entry, "findings")) {
    const json_t *witness = json_object_get(finding, "witness");
    const char *cause = entry_text(witness ? witness : finding, "cause");
    const char *first = cause ? g_hash_table_lookup(repeats->reported, cause) : NULL;
    if (first)
      demote(finding, first);
    else if (cause)
      g_hash_table_insert(repeats->reported, g_strdup(cause), entry_title(entry));
    has_repeat |= first != NULL;
  }
  if (has_repeat)
    entry_set_text(entry, "verdict", verdict_name(MAX(VERDICT_UNKNOWN, entry_weight(entry))));
}
