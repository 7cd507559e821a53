#include "front/cache/cache.h"

#include "front/cache/stamp.h"
#include "front/cache/validator.h"

#define SENT_TYPE "(tt" PARCEL_TYPE ")"

struct Cache {
  CacheRequest request;
  Declarations *declarations;
  const StableNames *names;
  ParcelFiles *files;
  GHashTable *validators; /* by Verifier */
  GPtrArray *unsent;      /* of GVariant */
  bool has_stamped_inputs;
  Digest inputs;     /* zeroed if they are too many */
  bool has_searched; /* for the entry that is packed next */
};

Cache *cache_open(CacheRequest request) {
  Hasher hasher;
  hasher_start(&hasher);
  stamp_add_tool(&hasher);
  hasher_add_digest(&hasher, request.options);
  Cache *cache = g_new(Cache, 1);
  *cache = (Cache){
      .request = request,
      .declarations = declarations_new(request.program, request.verify),
      .files = parcel_files_open(request.folder, hasher_finish(&hasher)),
      .validators = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)validator_free),
      .unsent = g_ptr_array_new_with_free_func((GDestroyNotify)g_variant_unref),
  };
  cache->names = declarations_names(cache->declarations);
  return cache;
}

void cache_close(Cache *cache) {
  g_ptr_array_unref(cache->unsent);
  g_hash_table_destroy(cache->validators);
  parcel_files_close(cache->files);
  declarations_free(cache->declarations);
  g_free(cache);
}

/* From a worker to the parent */

static void add_unsent(void *context, ParcelKey key, GVariant *packed) {
  const Cache *cache = context;
  GVariant *sent = g_variant_new("(tt@" PARCEL_TYPE ")", key.class, key.key, packed);
  g_ptr_array_add(cache->unsent, g_variant_ref_sink(sent));
}

void cache_send(Cache *cache, GString *bytes) {
  if (bytes && cache->unsent->len > 0) {
    g_autoptr(GVariant) all = g_variant_ref_sink(g_variant_new_array(
        G_VARIANT_TYPE(SENT_TYPE), (GVariant **)cache->unsent->pdata, cache->unsent->len));
    g_string_append_len(bytes, g_variant_get_data(all), (gssize)g_variant_get_size(all));
  }
  g_ptr_array_set_size(cache->unsent, 0);
  cache->has_searched = false;
}

void cache_keep(Cache *cache, const void *bytes, size_t size) {
  g_autoptr(GBytes) copy = g_bytes_new(bytes, size);
  g_autoptr(GVariant) all =
      g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE("a" SENT_TYPE), copy, TRUE));
  for (size_t at = 0; at < g_variant_n_children(all); at++) {
    ParcelKey key;
    g_autoptr(GVariant) packed = NULL;
    g_variant_get_child(all, at, "(tt@" PARCEL_TYPE ")", &key.class, &key.key, &packed);
    parcel_files_put(cache->files, key, packed);
  }
}

/* What an entry rests on */

static Validator *validator_for(Cache *cache, Verifier *verifier) {
  Validator *validator = g_hash_table_lookup(cache->validators, verifier);
  if (!validator) {
    validator = validator_new(cache->declarations, cache->files, verifier, add_unsent, cache);
    g_hash_table_insert(cache->validators, verifier, validator);
  }
  return validator;
}

static ParcelKey key_of(const Cache *cache, const Subject *subject) {
  Hasher hasher;
  hasher_start(&hasher);
  HASHER_ADD(&hasher, subject->kind, subject->promises, subject->required);
  hasher_add_text(&hasher, subject->name);
  hasher_add_text(&hasher, subject->signature);
  if (subject->kind == SUBJECT_METHOD)
    hasher_add_number(&hasher, stable_name_of_method(cache->names, subject->method));
  return (ParcelKey){.class = stable_name_of_class(cache->names, subject->owner),
                     .key = hasher_finish(&hasher).words[0]};
}

static Digest inputs_of(Cache *cache) {
  if (!cache->has_stamped_inputs &&
      !stamp_inputs(cache->request.program, cache->request.witness, &cache->inputs))
    cache->inputs = (Digest){0};
  cache->has_stamped_inputs = true;
  return cache->inputs;
}

/* The stamp comes first, so that a file which changes during the search spoils it. */
void cache_note_search(Cache *cache) {
  inputs_of(cache);
  cache->has_searched = true;
}

/* Packing */

static bool add_anchors(const Cache *cache, Arena *arena, json_t *entry, Parcel *parcel,
                        DependencyList *dependencies) {
  g_autoptr(GPtrArray) places = entry_places(entry);
  for (guint at = 0; at < places->len; at++) {
    Anchor anchor;
    Dependency holder;
    if (!anchor_table_anchor(declarations_anchors(cache->declarations),
                             entry_excerpt(places->pdata[at]), &anchor) ||
        !fact_resolve(cache->names, anchor.fact, &holder))
      return false;
    LIST_PUSH(arena, &parcel->anchors, anchor);
    LIST_PUSH(arena, dependencies, holder);
  }
  return true;
}

static DependencyList dependencies_of(Arena *arena, const Ledger *ledger, const Subject *subject) {
  DependencyList dependencies =
      ledger_contents(ledger, arena, (Dependency){DEPENDS_ON_RECORD, subject});
  LIST_PUSH(arena, &dependencies, (Dependency){DEPENDS_ON_CLASS, subject->owner});
  bool sets_all = subject->kind == SUBJECT_METHOD && subject->method->kind != METHOD_ORDINARY;
  LIST_PUSH(arena, &dependencies,
            (Dependency){sets_all ? DEPENDS_ON_FIELDS : DEPENDS_ON_OWN_FIELDS, subject->owner});
  if (subject->kind == SUBJECT_METHOD)
    LIST_PUSH(arena, &dependencies, (Dependency){DEPENDS_ON_BODY, subject->method});
  return dependencies;
}

void cache_pack(Cache *cache, Verifier *verifier, const Subject *subject, json_t *entry,
                double seconds) {
  if (cache->has_searched && digest_equal(cache->inputs, (Digest){0}))
    return;
  Arena *arena = arena_new();
  DependencyList dependencies = dependencies_of(arena, verifier->analysis->ledger, subject);
  Parcel parcel = {
      .head = {.program = declarations_digest(cache->declarations), .seconds = seconds}};
  if (cache->has_searched)
    parcel.head.inputs = cache->inputs;
  if (add_anchors(cache, arena, entry, &parcel, &dependencies)) {
    validator_seal(validator_for(cache, verifier), arena, dependencies, &parcel);
    char *text = json_dumps(entry, JSON_COMPACT);
    parcel.entry = text;
    add_unsent(cache, key_of(cache, subject), parcel_pack(parcel));
    free(text);
  }
  arena_free(arena);
}

/* Finding */

static bool find_parcel(Cache *cache, const Subject *subject, Parcel *parcel) {
  if (!parcel_files_find(cache->files, key_of(cache, subject), parcel) ||
      parcel->head.seconds > cache->request.most_seconds)
    return false;
  return digest_equal(parcel->head.inputs, (Digest){0}) ||
         digest_equal(parcel->head.inputs, inputs_of(cache));
}

static Span place_of(const Cache *cache, Anchor anchor) {
  Dependency holder;
  if (!fact_resolve(cache->names, anchor.fact, &holder))
    return (Span){0};
  return anchor_place(anchor, declarations_fingerprint(cache->declarations, holder));
}

/* The class of a witness is named after the line of its finding, which therefore cannot move. */
static bool move_place(json_t *object, Span place) {
  uint32_t line = entry_excerpt(object).line;
  if (!place.source)
    return false;
  entry_move_place(object, place);
  return !json_object_get(json_object_get(object, "witness"), "class") ||
         entry_excerpt(object).line == line;
}

static json_t *entry_in(const Cache *cache, Parcel parcel) {
  json_t *entry = json_loads(parcel.entry, 0, NULL);
  g_autoptr(GPtrArray) places = entry_places(entry);
  bool is_placed = places->len == parcel.anchors.count;
  for (guint at = 0; is_placed && at < places->len; at++)
    is_placed = move_place(places->pdata[at], place_of(cache, parcel.anchors.items[at]));
  if (!is_placed)
    g_clear_pointer(&entry, json_decref);
  return entry;
}

json_t *cache_find(Cache *cache, const Subject *subject) {
  Parcel parcel;
  bool is_current = find_parcel(cache, subject, &parcel) &&
                    digest_equal(parcel.head.program, declarations_digest(cache->declarations));
  return is_current ? entry_in(cache, parcel) : NULL;
}

/* The places of any other entry can be found again, since its facts include their anchors. */
static bool has_places(const Cache *cache, Parcel parcel) {
  if (digest_equal(parcel.head.inputs, (Digest){0}))
    return true;
  json_t *entry = entry_in(cache, parcel);
  json_decref(entry);
  return entry != NULL;
}

bool cache_confirm(Cache *cache, Verifier *verifier, const Subject *subject) {
  Parcel parcel;
  return find_parcel(cache, subject, &parcel) &&
         validator_holds(validator_for(cache, verifier), parcel) && has_places(cache, parcel);
}

json_t *cache_renew(Cache *cache, const Subject *subject) {
  Parcel parcel = {.entry = NULL};
  parcel_files_find(cache->files, key_of(cache, subject), &parcel);
  json_t *entry = entry_in(cache, parcel);
  parcel.head.program = declarations_digest(cache->declarations);
  parcel_files_put(cache->files, key_of(cache, subject), parcel_pack(parcel));
  return entry;
}
