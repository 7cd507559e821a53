#include "prover/analysis/field_set.h"

/* The elements of arrays are numbered by their kind, before all fields. */
enum { FIRST_FIELD = TYPE_REFERENCE + 1 };

typedef struct GroupStandIn {
  Field field; /* first, so that the stand-in leads to the group */
  const NumberGroup *group;
} GroupStandIn;

uint32_t field_set_limit(const Program *program) {
  return FIRST_FIELD + program->field_count;
}

static uint32_t number_of(const Field *field) {
  return field->owner ? FIRST_FIELD + field->number : field->type.kind;
}

static const Field *field_numbered(const Analysis *analysis, uint32_t number) {
  return number < FIRST_FIELD ? &analysis->elements[number]
                              : analysis->fields[number - FIRST_FIELD];
}

NumberSet field_set_with(Analysis *analysis, NumberSet set, const Field *field) {
  return number_set_with(analysis->field_sets, set, number_of(field));
}

bool field_set_has(NumberSet set, const Field *field) {
  return !field_is_unnamed(field) && number_set_has(set, number_of(field));
}

bool field_set_has_elements(NumberSet set, TypeKind kind) {
  return number_set_has(set, kind);
}

/* Of the unnamed stand-ins, those of groups are marked as synthetic. */
static const Field *stand_in_for(Analysis *analysis, const NumberGroup *group) {
  const void **known = analysis_memo(analysis, (MemoKey){ANALYSIS_FIELD_GROUP, {group}});
  if (!*known) {
    GroupStandIn stand_in = {.field = analysis->unnamed, .group = group};
    stand_in.field.is_synthetic = true;
    *known = arena_copy(analysis->arena, &stand_in, sizeof stand_in);
  }
  return *known;
}

FieldList field_set_listed(Analysis *analysis, Arena *arena, NumberSet set) {
  FieldList fields = {0};
  LIST_EACH (number, set.listed)
    LIST_PUSH(arena, &fields, field_numbered(analysis, number));
  if (set.group)
    LIST_PUSH(arena, &fields, stand_in_for(analysis, set.group));
  return fields;
}

const NumberGroup *field_group_of(const Field *field) {
  return !field->owner && field->is_synthetic ? ((const GroupStandIn *)field)->group : NULL;
}

static const Field *version_in(const Class *class) {
  const Field *version = NULL;
  LIST_EACH (field, class->fields)
    version = field->is_version ? field : version;
  LIST_EACH (interface, class->interfaces)
    version = version ? version : version_in(interface);
  return version;
}

const Field *field_version_of(const Field *keyed) {
  return version_in(keyed->owner);
}

bool field_is_among(const Field *field, const Field *wider) {
  if (field->is_keyed && field != wider)
    field = field_version_of(field);
  const NumberGroup *group = field_group_of(wider);
  return field == wider ||
         (group && !field_is_unnamed(field) && number_group_has(group, number_of(field)));
}

FieldList field_group_members(Analysis *analysis, Arena *arena, const Field *stand_in) {
  ledger_note(analysis->ledger, DEPENDS_ON_EVERY_FIELD, NULL);
  FieldList fields = {0};
  NumberList numbers = number_group_members(arena, field_group_of(stand_in));
  LIST_EACH (number, numbers)
    LIST_PUSH(arena, &fields, field_numbered(analysis, number));
  return fields;
}

bool field_is_unnamed(const Field *field) {
  return !field->owner && field->name[0] == '*';
}
