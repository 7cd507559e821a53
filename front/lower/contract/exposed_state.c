#include "front/lower/contract/exposed_state.h"

#include "core/calculus/contract.h"
#include "core/calculus/expr.h"
#include "front/lower/entry.h"
#include "front/lower/intrinsic.h"

/* Fields of the library's objects. One that is ghost holds an object that has been given out, all
 * of whose fields are exposed. Any other is exposed itself, with its elements if it is an array. */
typedef struct Exposed {
  Arena *arena;
  FieldList fields;
} Exposed;

static void expose(Exposed *exposed, const Field *field) {
  LIST_EACH (known, exposed->fields) {
    if (known == field)
      return;
  }
  LIST_PUSH(exposed->arena, &exposed->fields, field);
}

/* Where the library assigns another reference, such as the stream under a filter, it says so. */
static bool may_change(const Field *field) {
  return field->type.dimensions > 0 || (field->type.kind != TYPE_REFERENCE && !field->is_final);
}

static void note_exposure(const Expr *expr, void *exposed) {
  if (expr->kind == EXPR_READ) {
    const Field *field = expr->field.field;
    if (!origin_is_source(field->owner->origin) && field->access == ACCESS_PROTECTED &&
        !field->is_static && !field->is_ghost && may_change(field))
      expose(exposed, field);
  } else if (expr->kind == EXPR_CALL) {
    const Method *method = expr->call.method;
    const char *name = intrinsic_shared_part(method);
    const Field *holder = name ? class_find_field(method->owner, name) : NULL;
    if (holder)
      expose(exposed, holder);
  }
}

static Formula *formula_on(Arena *arena, FormulaKind kind, Type type, const Formula *object) {
  FormulaList operands = {0};
  LIST_PUSH(arena, &operands, object);
  return formula_new(arena, kind, type, object->span, operands);
}

/* `object instanceof C ? object.field : null`, where C declares `field`. */
static const Formula *field_if_any(Arena *arena, const Formula *object, const Field *field) {
  Formula *has_field = formula_on(arena, FORMULA_INSTANCE_OF, type_plain(TYPE_BOOLEAN), object);
  has_field->tested = type_of_class(field->owner);
  Formula *value = formula_on(arena, FORMULA_FIELD, field->type, object);
  value->field = field;
  Formula *none = formula_new(arena, FORMULA_CONSTANT, field->type, object->span, (FormulaList){0});
  none->constant = (Constant){.kind = TYPE_REFERENCE, .string = NULL};
  FormulaList operands = {0};
  LIST_PUSH(arena, &operands, has_field);
  LIST_PUSH(arena, &operands, value);
  LIST_PUSH(arena, &operands, none);
  return formula_new(arena, FORMULA_CONDITIONAL, field->type, object->span, operands);
}

static void add_field(Arena *arena, LocationSet *set, const Formula *object, const Field *field) {
  Location location = {
      .kind = LOCATION_FIELD, .span = object->span, .object = object, .field = field};
  LIST_PUSH(arena, &set->locations, location);
}

static void add_shared_part(Arena *arena, LocationSet *set, const Formula *part) {
  for (const Class *class = part->type.class; class; class = class->superclass) {
    LIST_EACH (field, class->fields) {
      if (!field->is_static && !field->is_final)
        add_field(arena, set, part, field);
    }
  }
}

static void add_exposed(Arena *arena, LocationSet *set, const Formula *object, const Field *field) {
  if (field->is_ghost) {
    add_shared_part(arena, set, field_if_any(arena, object, field));
    return;
  }
  if (!field->is_final)
    add_field(arena, set, object, field);
  if (field->type.dimensions > 0) {
    Location elements = {.kind = LOCATION_ELEMENTS,
                         .span = object->span,
                         .object = field_if_any(arena, object, field)};
    LIST_PUSH(arena, &set->locations, elements);
  }
}

static bool stands_for(Location location, const Field *field) {
  return location.kind == LOCATION_FIELD && location.object && location.field->is_ghost &&
         location.field->owner->origin == ORIGIN_LIBRARY &&
         class_is_subtype(field->owner, location.field->owner);
}

static void widen_frame(const Exposed *exposed, LocationSet *frame) {
  LocationSet written = *frame;
  frame->locations = LIST_COPY(exposed->arena, written.locations);
  LIST_EACH (field, exposed->fields) {
    LIST_EACH (location, written.locations) {
      if (stands_for(location, field))
        add_exposed(exposed->arena, frame, location.object, field);
    }
  }
}

static const Contract *widened(const Exposed *exposed, const Contract *contract) {
  Contract *copy = arena_copy(exposed->arena, contract, sizeof *contract);
  copy->cases = LIST_COPY(exposed->arena, contract->cases);
  LIST_EACH (written, contract->cases) {
    ContractCase *wider = arena_copy(exposed->arena, written, sizeof *written);
    widen_frame(exposed, &wider->assignable);
    copy->cases.items[written_index] = wider;
  }
  return copy;
}

void expose_library_state(Lowering *lowering) {
  Exposed exposed = {.arena = lowering->arena};
  LIST_EACH (entry, lowering->methods) {
    if (origin_is_source(entry->method->origin) && entry->method->body)
      expr_walk(entry->method->body, note_exposure, &exposed);
  }
  LIST_EACH (entry, lowering->methods) {
    if (exposed.fields.count > 0 && entry->method->contract)
      entry->method->contract = widened(&exposed, entry->method->contract);
  }
}
