#include "front/cache/support.h"

#include "prover/analysis/field_set.h"

static uint64_t scramble(uint64_t number) {
  number = (number ^ number >> 31) * UINT64_C(0x9E3779B97F4A7C15);
  number = (number ^ number >> 29) * UINT64_C(0xBF58476D1CE4E5B9);
  return number ^ number >> 32;
}

void builder_start(Builder *builder) {
  *builder =
      (Builder){.fields = g_ptr_array_new(), .groups = g_array_new(FALSE, FALSE, sizeof(GroupUse))};
  hasher_start(&builder->hasher);
}

static void add_use(Builder *builder, GroupUse use) {
  use.places = scramble(use.places + scramble(++builder->place));
  for (guint at = 0; at < builder->groups->len; at++) {
    GroupUse *known = &g_array_index(builder->groups, GroupUse, at);
    if (known->group == use.group) {
      known->places += use.places;
      return;
    }
  }
  g_array_append_val(builder->groups, use);
}

void builder_add(Builder *builder, Support part) {
  hasher_add_digest(&builder->hasher, part.digest);
  LIST_EACH (field, part.fields)
    builder_add_field(builder, field);
  LIST_EACH (use, part.groups)
    add_use(builder, use);
}

void builder_add_field(Builder *builder, const Field *field) {
  g_ptr_array_add(builder->fields, (void *)field);
}

void builder_add_group(Builder *builder, const NumberGroup *group) {
  BUILDER_ADD(builder, group != NULL);
  if (group)
    add_use(builder, (GroupUse){.group = group});
}

static FieldList distinct_fields(Arena *arena, GPtrArray *fields) {
  const Field **items = (const Field **)fields->pdata;
  uint32_t limit = 0;
  for (guint at = 0; at < fields->len; at++)
    limit = MAX(limit, items[at]->number + 1);
  g_autofree bool *is_seen = g_new0(bool, limit + 1);
  FieldList distinct = {.items = items};
  for (guint at = 0; at < fields->len; at++) {
    if (!is_seen[items[at]->number])
      items[distinct.count++] = items[at];
    is_seen[items[at]->number] = true;
  }
  return LIST_COPY(arena, distinct);
}

Support builder_finish(Builder *builder, Arena *arena) {
  GroupUseList groups = {.items = (GroupUse *)builder->groups->data, .count = builder->groups->len};
  Support support = {.digest = hasher_finish(&builder->hasher),
                     .fields = distinct_fields(arena, builder->fields),
                     .groups = LIST_COPY(arena, groups)};
  g_ptr_array_unref(builder->fields);
  g_array_unref(builder->groups);
  return support;
}

Digest support_settle(Support support, const StableNames *names) {
  Hasher hasher;
  hasher_start(&hasher);
  hasher_add_digest(&hasher, support.digest);
  LIST_EACH (use, support.groups) {
    NumberSet group = {.group = use.group};
    uint64_t members = 0;
    LIST_EACH (field, support.fields) {
      if (field_set_has(group, field))
        members += scramble(stable_name_of_field(names, field));
    }
    HASHER_ADD(&hasher, use.places, members);
    for (TypeKind kind = 0; kind <= TYPE_REFERENCE; kind++)
      hasher_add_number(&hasher, field_set_has_elements(group, kind));
  }
  return hasher_finish(&hasher);
}
