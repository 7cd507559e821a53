#include "prover/analysis/writers.h"

#include "prover/analysis/reflection.h"
#include "prover/analysis/serial_form.h"

/* Who assigns the fields of each class, and who calls each method, in all the given code. */
struct CrossReference {
  MethodList *writers;     /* by class number */
  FieldList *assigned;     /* by class number */
  bool *is_read;           /* by field number */
  MethodList *callers;     /* by method number */
  MethodList untranslated; /* or native */
  MethodList reflecting;
  Reflection reflection;
  ClassList finalising; /* those that declare `finalize()` */
};

typedef struct Indexer {
  Analysis *analysis;
  const Method *method;
} Indexer;

static bool add_method(Arena *arena, MethodList *methods, const Method *method) {
  for (uint32_t index = methods->count; index-- > 0;) {
    if (methods->items[index] == method)
      return false;
  }
  LIST_PUSH(arena, methods, method);
  return true;
}

static bool is_overridden_below(const Class *class, const Method *method) {
  LIST_EACH (sub, class->subtypes) {
    if (class_dispatch(sub, method) != method || is_overridden_below(sub, method))
      return true;
  }
  return false;
}

/* Each call of a helper must be followed, so it must be the only target of those calls. */
static bool may_be_helper(const Method *method) {
  if (method->kind == METHOD_CLASS_INITIALIZER || serial_form_is_hook(method))
    return false;
  if (method->access != ACCESS_PACKAGE || method->kind != METHOD_ORDINARY)
    return method->access == ACCESS_PRIVATE;
  return method->is_static ||
         (method->overridden.count == 0 && !is_overridden_below(method->owner, method));
}

static bool is_initialisation(const Method *method, const Expr *write) {
  return method->kind == METHOD_CONSTRUCTOR && method->owner == write->field.field->owner &&
         write->field.object.variable == method->parameters.items[0];
}

static void index_expr(const Expr *expr, void *context) {
  Indexer *indexer = context;
  Analysis *analysis = indexer->analysis;
  CrossReference *index = analysis->cross_reference;
  if (expr->kind == EXPR_WRITE && !expr->field.field->is_static) {
    const Field *field = expr->field.field;
    add_method(analysis->arena, &index->writers[field->owner->number], indexer->method);
    if (!is_initialisation(indexer->method, expr))
      field_list_add(analysis->arena, &index->assigned[field->owner->number], field);
  }
  if (expr->kind == EXPR_READ)
    index->is_read[expr->field.field->number] = true;
  if (expr->kind != EXPR_CALL)
    return;
  const Method *callee = expr->call.method;
  if (callee->intrinsic == INTRINSIC_REFLECTION)
    add_method(analysis->arena, &index->reflecting, indexer->method);
  if (may_be_helper(callee))
    add_method(analysis->arena, &index->callers[callee->number], indexer->method);
}

static void index_method(Analysis *analysis, const Method *method) {
  CrossReference *index = analysis->cross_reference;
  expr_walk(method->body, index_expr, &(Indexer){.analysis = analysis, .method = method});
  reflection_add(analysis->arena, &index->reflection, method);
  if (method->unsupported || (method->is_native && !method->contract))
    LIST_PUSH(analysis->arena, &index->untranslated, method);
  if (g_str_equal(method->selector, "finalize()") && !method->is_static)
    LIST_PUSH(analysis->arena, &index->finalising, method->owner);
}

static const CrossReference *cross_reference(Analysis *analysis) {
  if (analysis->cross_reference)
    return analysis->cross_reference;
  const Program *program = analysis->program;
  CrossReference *index = ARENA_NEW(analysis->arena, CrossReference);
  analysis->cross_reference = index;
  index->writers = ARENA_ARRAY(analysis->arena, MethodList, program->classes.count);
  index->assigned = ARENA_ARRAY(analysis->arena, FieldList, program->classes.count);
  index->is_read = ARENA_ARRAY(analysis->arena, bool, program->field_count);
  index->callers = ARENA_ARRAY(analysis->arena, MethodList, program->method_count);
  LIST_EACH (class, program->classes) {
    for (uint32_t each = 0; class->origin == ORIGIN_GIVEN && each < class->methods.count; each++)
      index_method(analysis, class->methods.items[each]);
  }
  return index;
}

/* Outside its own file a method can assign only the fields that are not private. */
static bool is_all_translated(const CrossReference *index, const Class *class) {
  bool has_shared_field = false;
  LIST_EACH (field, class->fields)
    has_shared_field |= field->access != ACCESS_PRIVATE && !field->is_final && !field->is_static;
  LIST_EACH (method, index->untranslated) {
    bool is_near = method->owner->name_span.source == class->name_span.source ||
                   (has_shared_field && method->owner->package == class->package);
    if (method->is_native ? method->owner == class : is_near)
      return false;
  }
  LIST_EACH (method, index->reflecting) {
    if (method->owner->name_span.source == class->name_span.source)
      return false;
  }
  return true;
}

/* In a class that is not public, package access is all the access that users have. */
static bool is_helper(const CrossReference *index, const Method *method) {
  if (!may_be_helper(method) || method->contract)
    return false;
  if (method->access == ACCESS_PRIVATE)
    return true;
  bool has_public_method = false;
  LIST_EACH (sibling, method->owner->methods)
    has_public_method |= sibling->access == ACCESS_PUBLIC;
  return has_public_method && index->callers[method->number].count > 0;
}

/* May one object be both of `class` and of one of `classes`? */
static bool overlaps(const Class *class, ClassList classes) {
  LIST_EACH (other, classes) {
    if (class_is_subtype(class, other) || class_is_subtype(other, class))
      return true;
  }
  return false;
}

Writers writers_of(Analysis *analysis, const Class *class) {
  ledger_note(analysis->ledger, DEPENDS_ON_WRITERS, class);
  Arena *arena = analysis->arena;
  const CrossReference *index = cross_reference(analysis);
  Writers writers = {.assigned = index->assigned[class->number],
                     .is_complete = is_all_translated(index, class),
                     .is_finalised = overlaps(class, index->finalising)};
  LIST_EACH (field, class->fields) {
    if (reflection_may_assign(&index->reflection, field))
      LIST_PUSH(arena, &writers.reflected, field);
  }
  MethodList involved = {0};
  LIST_EACH (method, class->methods) {
    if (method->kind == METHOD_CONSTRUCTOR)
      LIST_PUSH(arena, &involved, method);
  }
  LIST_EACH (method, index->writers[class->number])
    add_method(arena, &involved, method);
  LIST_EACH (method, involved) {
    if (method->kind == METHOD_CONSTRUCTOR || !is_helper(index, method)) {
      LIST_PUSH(arena, &writers.entries, method);
      continue;
    }
    LIST_PUSH(arena, &writers.helpers, method);
    LIST_EACH (caller, index->callers[method->number])
      add_method(arena, &involved, caller);
  }
  return writers;
}

typedef struct FieldSearch {
  Arena *arena;
  const Class *class;
  const Writers *writers;
  MethodList bodies;
  FieldList fields;
} FieldSearch;

static void note_field(const Expr *expr, void *context) {
  FieldSearch *search = context;
  if (expr->kind == EXPR_WRITE && expr->field.field->owner == search->class)
    field_list_add(search->arena, &search->fields, expr->field.field);
  if (expr->kind == EXPR_CALL && method_list_has(search->writers->helpers, expr->call.method))
    add_method(search->arena, &search->bodies, expr->call.method);
}

FieldList writers_fields(Analysis *analysis, Arena *arena, const Class *class,
                         const Writers *writers, const Method *method) {
  FieldSearch search = {.arena = arena, .class = class, .writers = writers};
  LIST_PUSH(arena, &search.bodies, method);
  LIST_EACH (each, search.bodies) {
    ledger_note(analysis->ledger, DEPENDS_ON_BODY, each);
    expr_walk(each->body, note_field, &search);
  }
  return search.fields;
}

bool writers_is_idle(Analysis *analysis, const Field *field) {
  const CrossReference *index = cross_reference(analysis);
  return field->owner->origin == ORIGIN_GIVEN && field->access == ACCESS_PRIVATE &&
         !index->is_read[field->number] &&
         !field_list_has(index->assigned[field->owner->number], field);
}

FieldList writers_idle_fields(Analysis *analysis, Arena *arena, const Class *class) {
  ledger_note(analysis->ledger, DEPENDS_ON_IDLE_FIELDS, class);
  FieldList idle = {0};
  LIST_EACH (field, class->fields) {
    if (writers_is_idle(analysis, field))
      LIST_PUSH(arena, &idle, field);
  }
  return idle;
}
