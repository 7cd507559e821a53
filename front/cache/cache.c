#include "front/cache/cache.h"

#include "front/cache/dependency_digest.h"
#include "front/cache/stamp.h"
#include "front/cache/store.h"
#include "prover/analysis/analysis.h"

/* A class's file maps the key of each subject to a parcel: the digest of its facts, those facts,
 * its anchors, and its entry. */
#define PARCEL_TYPE "((tt)a(tt)a((tt)uu)s)"
#define FILE_TYPE "a{s" PARCEL_TYPE "}"

enum { PARCEL_DIGEST, PARCEL_FACTS, PARCEL_ANCHORS, PARCEL_ENTRY };

struct Cache {
  CacheRequest request;
  Digest scope; /* the tool, the options and the declarations */
  AnchorTable *anchor_table;
  DependencyDigests *digests;
  bool has_stamped_inputs;
  bool has_searched; /* for the entry that is packed next */

  const Class *read_class; /* with its parcels by key */
  GHashTable *read;
  const Class *kept_class; /* likewise, for those that are not written yet */
  GHashTable *kept;
};

static GHashTable *new_parcels(void) {
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_variant_unref);
}

Cache *cache_open(CacheRequest request) {
  Cache *cache = g_new(Cache, 1);
  *cache = (Cache){request, .anchor_table = anchor_table_new(), .read = new_parcels(),
                   .kept = new_parcels()};
  cache->digests = digests_new(request.program, request.verify, cache->anchor_table);
  Hasher hasher;
  hasher_start(&hasher);
  stamp_add_tool(&hasher);
  hasher_add_digest(&hasher, request.options);
  hasher_add_digest(&hasher, digests_digest_declarations(cache->digests));
  cache->scope = hasher_finish(&hasher);
  return cache;
}

/* Files */

static Digest file_name(const Cache *cache, const Class *class) {
  Hasher hasher;
  hasher_start(&hasher);
  hasher_add_digest(&hasher, cache->scope);
  hasher_add_number(&hasher, class->number);
  return hasher_finish(&hasher);
}

static char *key_of(const Cache *cache, const Subject *subject) {
  Hasher hasher;
  hasher_start(&hasher);
  HASHER_ADD(&hasher, subject->kind, subject->promises, subject->required);
  hasher_add_text(&hasher, subject->name);
  hasher_add_text(&hasher, subject->signature);
  if (subject->kind == SUBJECT_METHOD)
    hasher_add_number(&hasher,
                      digests_method_fact(cache->digests, FACT_BODY, subject->method).subject);
  return digest_text(hasher_finish(&hasher));
}

/* Adds the parcels of the class's file that `parcels` lacks. */
static void read_file(const Cache *cache, const Class *class, GHashTable *parcels) {
  g_autoptr(GBytes) bytes = store_read(cache->request.folder, file_name(cache, class));
  if (!bytes)
    return;
  g_autoptr(GVariant) file =
      g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(FILE_TYPE), bytes, FALSE));
  for (size_t at = 0; at < g_variant_n_children(file); at++) {
    g_autofree char *key = NULL;
    g_autoptr(GVariant) parcel = NULL;
    g_variant_get_child(file, at, "{s@" PARCEL_TYPE "}", &key, &parcel);
    if (!g_hash_table_contains(parcels, key))
      g_hash_table_insert(parcels, g_steal_pointer(&key), g_steal_pointer(&parcel));
  }
}

static void add_to_file(void *key, void *parcel, void *builder) {
  g_variant_builder_add(builder, "{s@" PARCEL_TYPE "}", key, parcel);
}

/* The file is read again, since another run may have added to it. */
static void write_kept(Cache *cache) {
  if (g_hash_table_size(cache->kept) == 0)
    return;
  read_file(cache, cache->kept_class, cache->kept);
  g_auto(GVariantBuilder) builder = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE(FILE_TYPE));
  g_hash_table_foreach(cache->kept, add_to_file, &builder);
  g_autoptr(GVariant) file = g_variant_ref_sink(g_variant_builder_end(&builder));
  g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(file);
  store_write(cache->request.folder, file_name(cache, cache->kept_class), bytes);
  g_hash_table_remove_all(cache->kept);
}

void cache_keep(Cache *cache, const Subject *subject, const void *parcel, size_t size) {
  if (cache->kept_class != subject->owner)
    write_kept(cache);
  cache->kept_class = subject->owner;
  g_autoptr(GBytes) bytes = g_bytes_new(parcel, size);
  GVariant *value = g_variant_new_from_bytes(G_VARIANT_TYPE(PARCEL_TYPE), bytes, TRUE);
  g_hash_table_insert(cache->kept, key_of(cache, subject), g_variant_ref_sink(value));
}

void cache_close(Cache *cache) {
  write_kept(cache);
  g_hash_table_destroy(cache->read);
  g_hash_table_destroy(cache->kept);
  digests_free(cache->digests);
  anchor_table_free(cache->anchor_table);
  g_free(cache);
}

/* Facts */

static void stamp_inputs_once(Cache *cache) {
  Digest inputs;
  if (!cache->has_stamped_inputs &&
      stamp_inputs(cache->request.program, cache->request.witness, &inputs))
    digests_set_inputs(cache->digests, inputs);
  cache->has_stamped_inputs = true;
}

/* The stamp comes first, so that a file which changes during the search spoils it. */
void cache_note_search(Cache *cache) {
  stamp_inputs_once(cache);
  cache->has_searched = true;
}

static bool sum_facts(Cache *cache, Verifier *verifier, const Fact *facts, size_t count,
                      Digest *sum) {
  *sum = (Digest){0};
  for (size_t at = 0; at < count; at++) {
    if (facts[at].kind == FACT_INPUTS)
      stamp_inputs_once(cache);
    if (!digests_add_digest(cache->digests, verifier, facts[at], sum))
      return false;
  }
  return true;
}

/* Packing */

static void pack(Cache *cache, Arena *arena, Verifier *verifier, const Subject *subject,
                 json_t *entry, GString *bytes) {
  FactList facts = digests_record_facts(cache->digests, arena, verifier->analysis->ledger, subject);
  if (subject->kind == SUBJECT_METHOD)
    LIST_PUSH(arena, &facts, digests_method_fact(cache->digests, FACT_BODY, subject->method));
  if (cache->has_searched)
    LIST_PUSH(arena, &facts, (Fact){FACT_INPUTS});
  /* This also puts in the anchor table all that the entry can show. */
  Digest sum;
  if (!sum_facts(cache, verifier, facts.items, facts.count, &sum))
    return;

  LIST(Anchor) anchors = {0};
  g_autoptr(GPtrArray) places = entry_places(entry);
  for (guint at = 0; at < places->len; at++) {
    Anchor anchor;
    if (!anchor_table_anchor(cache->anchor_table, entry_excerpt(places->pdata[at]), &anchor) ||
        !digests_add_digest(cache->digests, verifier, anchor.fact, &sum))
      return;
    LIST_PUSH(arena, &anchors, anchor);
    LIST_PUSH(arena, &facts, anchor.fact);
  }

  char *text = json_dumps(entry, JSON_COMPACT);
  g_autoptr(GVariant) parcel = g_variant_ref_sink(g_variant_new(
      "((tt)@a(tt)@a((tt)uu)s)", sum.words[0], sum.words[1],
      g_variant_new_fixed_array(G_VARIANT_TYPE("(tt)"), facts.items, facts.count, sizeof(Fact)),
      g_variant_new_fixed_array(G_VARIANT_TYPE("((tt)uu)"), anchors.items, anchors.count,
                                sizeof(Anchor)),
      text));
  free(text);
  g_string_append_len(bytes, g_variant_get_data(parcel), (gssize)g_variant_get_size(parcel));
}

void cache_pack(Cache *cache, Verifier *verifier, const Subject *subject, json_t *entry,
                GString *bytes) {
  /* An answer that wall time cut short may be in any summary that the verifier remembers. */
  if (solver_context_meter(verifier->solver_context)->timeouts == 0) {
    Arena *arena = arena_new();
    pack(cache, arena, verifier, subject, entry, bytes);
    arena_free(arena);
  }
  cache->has_searched = false;
}

/* Finding */

static bool still_holds(Cache *cache, Verifier *verifier, GVariant *parcel) {
  Digest then;
  g_variant_get_child(parcel, PARCEL_DIGEST, "(tt)", &then.words[0], &then.words[1]);
  g_autoptr(GVariant) array = g_variant_get_child_value(parcel, PARCEL_FACTS);
  gsize count = 0;
  const Fact *facts = g_variant_get_fixed_array(array, &count, sizeof(Fact));
  Digest now;
  return sum_facts(cache, verifier, facts, count, &now) && digest_equal(then, now);
}

static bool move_places(Cache *cache, GVariant *parcel, json_t *entry) {
  g_autoptr(GVariant) array = g_variant_get_child_value(parcel, PARCEL_ANCHORS);
  gsize count = 0;
  const Anchor *anchors = g_variant_get_fixed_array(array, &count, sizeof(Anchor));
  g_autoptr(GPtrArray) places = entry_places(entry);
  if (places->len != count)
    return false;
  for (guint at = 0; at < count; at++) {
    Span place = anchor_place(anchors[at], digests_fingerprint(cache->digests, anchors[at].fact));
    if (!place.source)
      return false;
    entry_move_place(places->pdata[at], place);
  }
  return true;
}

json_t *cache_find(Cache *cache, Verifier *verifier, const Subject *subject) {
  if (cache->read_class != subject->owner) {
    cache->read_class = subject->owner;
    g_hash_table_remove_all(cache->read);
    read_file(cache, subject->owner, cache->read);
  }
  g_autofree char *key = key_of(cache, subject);
  GVariant *parcel = g_hash_table_lookup(cache->read, key);
  if (!parcel || !still_holds(cache, verifier, parcel))
    return NULL;
  const char *text = NULL;
  g_variant_get_child(parcel, PARCEL_ENTRY, "&s", &text);
  json_t *entry = json_loads(text, 0, NULL);
  if (entry && !move_places(cache, parcel, entry))
    g_clear_pointer(&entry, json_decref);
  return entry;
}
