/* A walk over the call graph that follows where references come from, with no regard to paths or
 * callers. Of the overrides and callbacks that a call may run anywhere, it counts those of the
 * classes that have been instantiated on the way, unless the object may come from another class. */
#include "prover/analysis/initialiser/reach.h"

#include "prover/analysis/calls/callbacks.h"
#include "prover/analysis/initialiser/initialiser.h"
#include "prover/analysis/initialiser/referents.h"
#include "prover/analysis/null_stream.h"
#include "prover/analysis/resources.h"
#include "prover/analysis/specification.h"

enum {
  MOST_METHODS_BY_STEP = 128,
  MOST_METHODS_ALONE = 1000,
  REFERENT_BITS = 4,
  MOST_PACKED_ARGUMENTS = 8
};

/* What a variable, a field or a result may refer to, as a set. */
typedef enum {
  REFERS_TO_FOREIGN = 1,  /* an object that a static field of another class leads to */
  REFERS_TO_HOLDER = 2,   /* a new array or collection of such objects */
  REFERS_TO_STANDARD = 4, /* a standard stream or the system's properties, or a wrapper of one */
} Referents;

typedef struct Walk {
  Analysis *analysis;
  Arena *scratch;
  const Class *class; /* NULL for the joint walk */
  Reach reach;
  ReferentTable *referents;
  GHashTable *noted_callbacks[2]; /* by whether they are given a foreign object */
  MethodList reached;
  GHashTable *made;     /* the classes that have been instantiated, and their supertypes */
  const Method *method; /* whose body is being visited */
  GHashTable *calls;    /* for `call_once` */
  uint32_t visited;     /* how many of `reached` have been visited once */
  uint32_t made_known;  /* how many classes were made when the last round began */
  uint32_t step;
  bool has_learned; /* something that may bear on code that has been visited */
} Walk;

static const void **step_slot(const Reach *reach, const void *subject) {
  return analysis_memo(reach->analysis,
                       (MemoKey){ANALYSIS_INITIALISER_STEP, {reach->class, subject}});
}

uint32_t reach_step(const Reach *reach, const void *subject) {
  uint32_t step = GPOINTER_TO_UINT(*step_slot(reach, subject));
  bool is_joint = reach->joint && *step_slot(reach->joint, subject);
  return is_joint && (step == 0 || step > reach->joint_step) ? reach->joint_step : step;
}

static void set_step(Walk *walk, const void *subject) {
  *step_slot(&walk->reach, subject) = GUINT_TO_POINTER(walk->step);
}

/* Referents */

static unsigned referents_of(const Walk *walk, const void *holder) {
  return referents_get(walk->referents, holder);
}

static bool is_foreign(const Walk *walk, Operand operand) {
  return referents_of(walk, operand.variable) & REFERS_TO_FOREIGN;
}

static bool has_state(const Walk *walk, Type type) {
  return type.kind == TYPE_REFERENCE &&
         (type.dimensions > 0 ||
          (!type.class->is_immutable && type.class != walk->analysis->program->string));
}

static void add_referents(Walk *walk, const void *holder, Type type, unsigned referents) {
  walk->has_learned |= has_state(walk, type) && referents_add(walk->referents, holder, referents);
}

static void add_to_variable(Walk *walk, const Method *owner, const Variable *variable,
                            unsigned referents) {
  if (!has_state(walk, variable->type) || !referents_add(walk->referents, variable, referents))
    return;
  referents_make_stale(walk->referents, owner);
  walk->has_learned = true;
}

static bool is_of_another_class(const Walk *walk, const Field *field) {
  return field->is_static && field->owner != walk->class &&
         field->owner->initializer != walk->method && initialiser_is_read(field->owner);
}

static void note_write(Walk *walk, const Field *field) {
  field_list_add(walk->analysis->arena, &walk->reach.writes, field);
}

/* Code that is seen */

static bool is_at_hand(const Walk *walk, const Method *method) {
  return g_hash_table_contains(walk->made, method->owner);
}

static bool is_walked(const Walk *walk, const Method *method) {
  return method->body && !method_is_opaque(walk->analysis, method) &&
         !class_is_platform(method->owner);
}

static void reach_method(Walk *walk, const Method *method) {
  if (reach_step(&walk->reach, method) > 0)
    return;
  set_step(walk, method);
  LIST_PUSH(walk->scratch, &walk->reached, method);
  referents_make_stale(walk->referents, method);
  walk->has_learned = true;
}

static void call_body(Walk *walk, const Method *method, OperandList arguments, const void *result) {
  reach_method(walk, method);
  LIST_EACH (parameter, method->parameters)
    add_to_variable(walk, method, parameter,
                    referents_of(walk, arguments.items[parameter_index].variable));
  if (has_state(walk, method->result))
    referents_link(walk->referents, method, result);
}

/* Code that is not */

static void note_model_fields(Walk *walk, const Class *class) {
  LIST_EACH (field, class->fields) {
    if (field->is_ghost && !field->is_static && !field->is_final)
      note_write(walk, field);
  }
  if (class->superclass)
    note_model_fields(walk, class->superclass);
  LIST_EACH (interface, class->interfaces)
    note_model_fields(walk, interface);
}

/* Does the chain of fields in `object` start from a foreign argument? */
static bool starts_foreign(const Walk *walk, const Formula *object, OperandList arguments) {
  while (object->kind != FORMULA_VARIABLE && object->operands.count > 0)
    object = object->operands.items[0];
  if (object->kind == FORMULA_THIS)
    return is_foreign(walk, arguments.items[0]);
  return object->kind == FORMULA_VARIABLE && object->variable->role == VARIABLE_PARAMETER &&
         is_foreign(walk, arguments.items[object->variable->slot]);
}

static void note_assignable(Walk *walk, const LocationSet *assignable, OperandList arguments) {
  LIST_EACH (location, assignable->locations) {
    if (location.kind == LOCATION_SET) {
      LIST_EACH (argument, arguments) {
        if (is_foreign(walk, argument))
          note_write(walk, &walk->analysis->unnamed);
      }
    }
    if (!location.object || !starts_foreign(walk, location.object, arguments))
      continue;
    if (location.kind == LOCATION_FIELD)
      note_write(walk, location.field);
    else if (location.kind == LOCATION_ELEMENTS)
      note_write(walk, analysis_elements(walk->analysis, location.object->type));
    else if (location.kind == LOCATION_ALL_FIELDS && location.object->type.class)
      note_model_fields(walk, location.object->type.class);
  }
}

/* The disk, the system's properties and their like hang from static fields of the library. */
static void note_global_writes(Walk *walk, const Method *method) {
  LIST_EACH (promise, specification_of(walk->analysis, method)->promises) {
    LIST_EACH (location, promise->written->assignable.locations) {
      if (location.kind != LOCATION_FIELD || !location.field->is_ghost)
        continue;
      const Formula *object = location.object;
      const Field *root = object && object->kind == FORMULA_FIELD ? object->field : location.field;
      if (root->is_static)
        note_write(walk, location.field);
    }
  }
}

/* With no frame to go by, a method may change the object that it is called on. */
static void note_described_writes(Walk *walk, const Method *method, OperandList arguments) {
  const Specification *specification = specification_of(walk->analysis, method);
  if (specification->is_pure)
    return;
  LIST_EACH (promise, specification->promises) {
    const LocationSet *assignable = &promise->written->assignable;
    note_assignable(walk, assignable, arguments);
    if (!assignable->is_given && !method->is_static && is_foreign(walk, arguments.items[0]))
      note_model_fields(walk, method->owner);
  }
}

/* Unknown code may change the object that it is called on, and an array or a collection that it is
 * passed. */
static void note_unknown_writes(Walk *walk, const Method *method, OperandList arguments) {
  if (!method->is_static && !method->owner->is_immutable && is_foreign(walk, arguments.items[0]))
    note_write(walk, &walk->analysis->unnamed);
  LIST_EACH (argument, arguments) {
    if (!is_foreign(walk, argument))
      continue;
    Type type = argument.variable->type;
    if (type.dimensions > 0)
      note_write(walk, analysis_elements(walk->analysis, type));
    else
      note_model_fields(walk, type.class);
  }
}

/* Many calls share one set of callbacks, which matters again only once more classes are at hand. */
static bool is_news(Walk *walk, const CallbackSet *set, bool is_given_foreign) {
  GHashTable *noted = walk->noted_callbacks[is_given_foreign];
  void *stamp = GUINT_TO_POINTER(g_hash_table_size(walk->made) + 1);
  if (g_hash_table_lookup(noted, set) == stamp)
    return false;
  g_hash_table_insert(noted, (void *)set, stamp);
  return true;
}

/* Unknown code is taken to run only the callbacks that it is passed, or that it has wrapped. */
static void note_callbacks(Walk *walk, const Expr *call, const Method *target, unsigned given) {
  OpaqueCall opaque = {.caller = walk->method,
                       .call = call,
                       .target = target,
                       .is_unknown = method_is_unknown(walk->analysis, target) ||
                                     (class_is_platform(target->owner) && target->body)};
  CallbackUseList uses = callbacks_of(walk->analysis, walk->scratch, opaque);
  LIST_EACH (use, uses) {
    if ((opaque.is_unknown && use.parameter < 0 && !use.set->are_wrapped) ||
        !is_news(walk, use.set, given))
      continue;
    LIST_EACH (method, use.set->methods) {
      if (!is_walked(walk, method) || !(given || is_at_hand(walk, method)))
        continue;
      reach_method(walk, method);
      LIST_EACH (parameter, method->parameters) {
        if (given && (parameter_index > 0 || !is_at_hand(walk, method)))
          add_to_variable(walk, method, parameter, REFERS_TO_FOREIGN);
      }
    }
  }
}

static void note_fresh(const Formula *formula, void *is_fresh) {
  *(bool *)is_fresh |=
      formula->kind == FORMULA_FRESH && formula->operands.items[0]->kind == FORMULA_RESULT;
}

static bool returns_new_object(const Walk *walk, const Method *method) {
  bool is_fresh = method->intrinsic == INTRINSIC_CLONE;
  LIST_EACH (promise, specification_of(walk->analysis, method)->promises) {
    LIST_EACH (postcondition, promise->written->postconditions)
      formula_walk(postcondition, note_fresh, &is_fresh);
  }
  return is_fresh;
}

static bool may_assign(const Walk *walk, const Method *method) {
  const Specification *specification = specification_of(walk->analysis, method);
  bool may = false;
  LIST_EACH (promise, specification->promises) {
    const LocationSet *assignable = &promise->written->assignable;
    may |= !assignable->is_given || assignable->locations.count > 0;
  }
  return may && !specification->is_pure;
}

/* A constructor only wraps a standard object. Any other call may change it. */
static void note_standard_use(Walk *walk, const Method *method, OperandList arguments) {
  const Variable *first = arguments.items[0].variable;
  if (method->kind == METHOD_CONSTRUCTOR) {
    add_to_variable(walk, walk->method, first, REFERS_TO_STANDARD);
    return;
  }
  LIST_EACH (argument, arguments) {
    bool is_standard = referents_of(walk, argument.variable) & REFERS_TO_STANDARD &&
                       argument.variable->type.dimensions == 0;
    if (is_standard && may_assign(walk, method))
      note_model_fields(walk, argument.variable->type.class);
  }
}

/* A call on a standard object may give that object back, or a view of it. */
static bool gives_standard(const Method *method, bool is_given_one) {
  const Class *result = method->result.class;
  if (is_given_one)
    return result && (result->is_interface || result == method->owner);
  return g_str_equal(method->owner->name, "java.lang.System") &&
         g_str_equal(method->name, "getProperties");
}

/* A result is a part of the first argument if that is foreign, or an element if it is a holder. */
static unsigned call_opaque(Walk *walk, const Expr *call, const Method *method) {
  OperandList arguments = call->call.arguments;
  unsigned given = 0;
  LIST_EACH (argument, arguments)
    given |= referents_of(walk, argument.variable);
  bool is_standard = given & REFERS_TO_STANDARD;
  given &= ~(unsigned)REFERS_TO_STANDARD;
  note_global_writes(walk, method);
  if (is_standard)
    note_standard_use(walk, method, arguments);
  if (given || g_hash_table_size(walk->made) > 0)
    note_callbacks(walk, call, method, given);
  if (!given)
    return gives_standard(method, is_standard) ? REFERS_TO_STANDARD : 0;
  note_described_writes(walk, method, arguments);
  if (method_is_unknown(walk->analysis, method) ||
      (class_is_platform(method->owner) && !method_is_opaque(walk->analysis, method)))
    note_unknown_writes(walk, method, arguments);
  unsigned first = referents_of(walk, arguments.items[0].variable);
  bool is_element = type_equal(method->result, type_of_class(walk->analysis->program->object));
  if (!returns_new_object(walk, method) && (first & REFERS_TO_FOREIGN || (first && is_element)))
    return REFERS_TO_FOREIGN;
  return first || method->is_static ? REFERS_TO_HOLDER : 0;
}

/* Calls */

typedef enum { PART_WALKED, PART_OPAQUE } CallPart;

static void call_target(Walk *walk, const Expr *call, const Method *target, CallPart part,
                        const void *result) {
  if (is_walked(walk, target) != (part == PART_WALKED))
    return;
  if (part == PART_WALKED)
    call_body(walk, target, call->call.arguments, result);
  else
    referents_add(walk->referents, result, call_opaque(walk, call, target));
}

static void call_targets(Walk *walk, const Expr *call, const Targets *targets, CallPart part,
                         const void *result) {
  if (targets->runs_called)
    call_target(walk, call, targets->called, part, result);
  bool is_on_foreign =
      targets->overrides.count > 0 && is_foreign(walk, call->call.arguments.items[0]);
  LIST_EACH (target, targets->overrides) {
    if (is_on_foreign || is_at_hand(walk, target.method))
      call_target(walk, call, target.method, part, result);
  }
}

/* With the same referents and the same classes at hand, the bodies of a set of targets are entered
 * once, and so are the other targets of one call. */
static unsigned call_once(Walk *walk, const Expr *call, const Targets *targets, CallPart part) {
  size_t packed = 0;
  LIST_EACH (argument, call->call.arguments)
    packed = packed << REFERENT_BITS | referents_of(walk, argument.variable);
  MemoKey key = {part,
                 {part == PART_WALKED ? (const void *)targets : call, GSIZE_TO_POINTER(packed),
                  GUINT_TO_POINTER(walk->made_known)}};
  const void **result = memo_slot(walk->calls, walk->scratch, key);
  if (!*result || call->call.arguments.count > MOST_PACKED_ARGUMENTS)
    call_targets(walk, call, targets, part, result);
  *result = call;
  if (part == PART_OPAQUE || !has_state(walk, call->call.method->result))
    return referents_of(walk, result);
  return referents_read(walk->referents, result, walk->method);
}

static unsigned visit_call(Walk *walk, const Expr *call) {
  const Targets *targets = targets_of(walk->analysis, walk->method, call);
  if (targets->runs_called && targets->overrides.count == 0 && !is_walked(walk, targets->called))
    return call_once(walk, call, targets, PART_OPAQUE);
  unsigned referents = call_once(walk, call, targets, PART_WALKED);
  if (targets->overrides.count > 0)
    referents |= call_once(walk, call, targets, PART_OPAQUE);
  return referents;
}

/* Expressions */

typedef struct FixedSearch {
  const Field *field;
  const Variable *latest; /* that was given a collection which nothing can change */
  bool is_fixed;
} FixedSearch;

static bool makes_fixed_collection(const Expr *expr) {
  static const char *const MAKERS[] = {"java.util.List", "java.util.Set", "java.util.Map", NULL};
  return expr->kind == EXPR_CALL && expr->call.method->is_static &&
         g_strv_contains(MAKERS, expr->call.method->owner->name);
}

static void find_fixed(const Expr *expr, void *context) {
  FixedSearch *search = context;
  if (expr->kind == EXPR_ASSIGN)
    search->latest = makes_fixed_collection(expr->assign.value) ? expr->assign.target : NULL;
  else if (expr->kind == EXPR_WRITE && expr->field.field == search->field)
    search->is_fixed &= search->latest && expr->field.value.variable == search->latest &&
                        search->latest->role == VARIABLE_TEMPORARY;
}

/* Is the static `field` final, and set by `List.of` or the like? */
static bool holds_fixed_collection(const Field *field) {
  const Method *initializer = field->owner->initializer;
  if (!field->is_final || field->type.kind != TYPE_REFERENCE || field->initial_type ||
      !initializer || !initializer->body)
    return false;
  FixedSearch search = {.field = field, .is_fixed = true};
  expr_walk(initializer->body, find_fixed, &search);
  return search.is_fixed;
}

/* What the value of `expr` may refer to. */
static unsigned value_of(Walk *walk, const Expr *expr) {
  switch (expr->kind) {
  case EXPR_FLOW:
    return referents_of(walk, expr->flow.value.variable);
  case EXPR_READ:
    if (null_stream_is_standard(expr->field.field))
      return REFERS_TO_STANDARD;
    if (is_of_another_class(walk, expr->field.field))
      return holds_fixed_collection(expr->field.field) ? REFERS_TO_HOLDER : REFERS_TO_FOREIGN;
    if (is_foreign(walk, expr->field.object))
      return REFERS_TO_FOREIGN;
    return referents_read(walk->referents, expr->field.field, walk->method);
  case EXPR_LOAD:
    return referents_of(walk, expr->element.array.variable) ? REFERS_TO_FOREIGN : 0;
  case EXPR_CALL:
    return visit_call(walk, expr);
  case EXPR_BLOCK:
    return expr->block.steps.count > 0 ? value_of(walk, LIST_LAST(expr->block.steps)) : 0;
  case EXPR_IF:
    return value_of(walk, expr->branch.then) |
           (expr->branch.otherwise ? value_of(walk, expr->branch.otherwise) : 0);
  default: /* the other kinds give no reference, or a new one */
    return 0;
  }
}

static void visit_write(Walk *walk, const Expr *write) {
  const Field *field = write->field.field;
  if (is_of_another_class(walk, field) || is_foreign(walk, write->field.object))
    note_write(walk, field);
  add_referents(walk, field, field->type, referents_of(walk, write->field.value.variable));
}

static void visit_store(Walk *walk, const Expr *store) {
  const Variable *array = store->element.array.variable;
  if (is_foreign(walk, store->element.array))
    note_write(walk, analysis_elements(walk->analysis, store->element.array_type));
  if (array && referents_of(walk, store->element.value.variable))
    add_to_variable(walk, walk->method, array, REFERS_TO_HOLDER);
}

static void note_made(Walk *walk, const Class *class) {
  if (!class || !g_hash_table_add(walk->made, (void *)class))
    return;
  walk->has_learned = true;
  note_made(walk, class->superclass);
  LIST_EACH (interface, class->interfaces)
    note_made(walk, interface);
}

static void note_use(Walk *walk, const Class *class) {
  if (!class || class == walk->class)
    return;
  LIST_EACH (use, walk->reach.uses) {
    if (use.class == class)
      return;
  }
  LIST_PUSH(walk->analysis->arena, &walk->reach.uses, (ClassUse){class, walk->step});
}

static bool is_own_constant(const Walk *walk, const Field *field) {
  return field->owner == walk->class && walk->class->is_enum && field->is_static &&
         field->initial_type && type_is_subtype(*field->initial_type, type_of_class(walk->class));
}

/* `values()`, `valueOf` and a `switch` read an enum's constants, and fail until all are made. */
static bool reads_constant_early(const Walk *walk, const Expr *expr) {
  return expr->kind == EXPR_READ && walk->step < walk->reach.last_constant &&
         walk->method != walk->class->initializer && is_own_constant(walk, expr->field.field);
}

bool reach_asks_for_constants(const Method *method) {
  static const char *const ASKERS[] = {"java.lang.Enum", "java.util.EnumSet", "java.util.EnumMap",
                                       NULL};
  return g_strv_contains(ASKERS, method->owner->name) ||
         (g_str_equal(method->owner->name, "java.lang.Class") &&
          g_str_equal(method->name, "getEnumConstants"));
}

typedef struct LiteralUse {
  const Variable *variable;
  const Class *class;
} LiteralUse;

static void find_own_literal(const Expr *expr, void *context) {
  LiteralUse *use = context;
  if (expr->kind == EXPR_ASSIGN && expr->assign.target == use->variable &&
      expr->assign.value->kind == EXPR_CLASS_LITERAL)
    use->class = expr->assign.value->test.type.class;
}

/* May `argument` be the enum that is being initialised, or one of its constants? */
static bool may_name_own_enum(const Walk *walk, const Variable *argument) {
  if (!argument || !argument->type.class || argument->type.dimensions > 0)
    return false;
  if (argument->type.class != walk->analysis->program->class_class)
    return class_is_subtype(argument->type.class, walk->class);
  LiteralUse use = {.variable = argument, .class = walk->class};
  if (argument->role == VARIABLE_TEMPORARY)
    expr_walk(walk->method->body, find_own_literal, &use);
  return use.class == walk->class;
}

/* So do `EnumSet.noneOf`, `new EnumMap` and their kin, which call `values()` by reflection. */
static bool asks_library_early(const Walk *walk, const Expr *expr) {
  if (expr->kind != EXPR_CALL || walk->step >= walk->reach.last_constant ||
      !reach_asks_for_constants(expr->call.method))
    return false;
  const Method *callee = expr->call.method;
  if (callee->owner == walk->class->superclass && !callee->is_static)
    return false;
  LIST_EACH (argument, expr->call.arguments) {
    if (may_name_own_enum(walk, argument.variable))
      return true;
  }
  return false;
}

static void visit_again(const Expr *expr, void *context) {
  Walk *walk = context;
  if (expr->kind == EXPR_ASSIGN && has_state(walk, expr->assign.target->type))
    add_to_variable(walk, walk->method, expr->assign.target, value_of(walk, expr->assign.value));
  else if (expr->kind == EXPR_FLOW && expr->flow.flow.kind == FLOW_RETURN)
    add_referents(walk, walk->method, walk->method->result, value_of(walk, expr));
  else if (expr->kind == EXPR_WRITE)
    visit_write(walk, expr);
  else if (expr->kind == EXPR_STORE)
    visit_store(walk, expr);
  else if (expr->kind == EXPR_CALL)
    visit_call(walk, expr);
  else if (expr->kind == EXPR_NEW && initialiser_is_read(expr->type.class))
    note_made(walk, expr->type.class);
}

/* The first visit also notes what does not depend on referents. */
static void visit(const Expr *expr, void *context) {
  Walk *walk = context;
  note_use(walk, initialiser_class_started(walk->method, expr));
  walk->reach.may_fail |= reads_constant_early(walk, expr) || asks_library_early(walk, expr);
  walk->reach.acquires = walk->reach.acquires || resources_use_of(walk->analysis, walk->method,
                                                                  expr) == RESOURCE_USE_ACQUIRES;
  visit_again(expr, walk);
}

/* The initialiser */

typedef struct Numbering {
  Arena *arena;
  ExprList exprs;
} Numbering;

static void number_expr(const Expr *expr, void *context) {
  Numbering *numbering = context;
  LIST_PUSH(numbering->arena, &numbering->exprs, expr);
}

static void visit_stale_bodies(Walk *walk) {
  bool has_more_classes = walk->made_known < g_hash_table_size(walk->made);
  walk->made_known = g_hash_table_size(walk->made);
  LIST_EACH (method, walk->reached) {
    if (walk->class && walk->reached.count > MOST_METHODS_ALONE) {
      walk->reach.joint_step = MAX(walk->step, 1);
      return;
    }
    walk->method = method;
    if (referents_take_stale(walk->referents, method) || has_more_classes)
      expr_walk(method->body, method_index < walk->visited ? visit_again : visit, walk);
  }
  walk->visited = walk->reached.count;
}

/* Visits the first `count` expressions and all that they reach, until nothing more is learned. */
static void settle(Walk *walk, ExprList exprs, uint32_t count) {
  while (walk->has_learned && walk->reach.joint_step == 0) {
    walk->has_learned = false;
    visit_stale_bodies(walk);
    walk->method = walk->class->initializer;
    for (uint32_t index = 0; index < count; index++)
      visit(exprs.items[index], walk);
  }
}

static void walk_initialiser(Walk *walk, const Method *initializer) {
  Numbering numbering = {.arena = walk->scratch};
  expr_walk(initializer->body, number_expr, &numbering);
  walk->method = initializer;
  LIST_EACH (expr, numbering.exprs) {
    if (expr->kind == EXPR_WRITE && is_own_constant(walk, expr->field.field))
      walk->reach.last_constant = expr_index + 1;
  }
  LIST_EACH (expr, numbering.exprs) {
    bool sets_own = expr->kind == EXPR_WRITE && expr->field.field->is_static &&
                    expr->field.field->owner == walk->class;
    /* Past this size, whatever the rest of the initialiser reaches counts as reached by now. The
     * constants of an enum are a part by themselves. */
    uint32_t last_constant = walk->reach.last_constant;
    uint32_t end = expr_index < last_constant ? last_constant : numbering.exprs.count;
    bool is_large = walk->reached.count > MOST_METHODS_BY_STEP;
    if (sets_own)
      settle(walk, numbering.exprs, is_large ? end : expr_index);
    walk->step = expr_index + 1;
    set_step(walk, expr);
    visit(expr, walk);
    if (sets_own)
      set_step(walk, expr->field.field);
  }
  settle(walk, numbering.exprs, numbering.exprs.count);
}

static Walk walk_new(Analysis *analysis, const Class *class) {
  return (Walk){.analysis = analysis,
                .scratch = arena_new(),
                .class = class,
                .reach = {.analysis = analysis, .class = class},
                .referents = referents_new(),
                .noted_callbacks = {g_hash_table_new(NULL, NULL), g_hash_table_new(NULL, NULL)},
                .made = g_hash_table_new(NULL, NULL),
                .calls = memo_new()};
}

static const Reach *walk_finish(Walk *walk) {
  g_hash_table_destroy(walk->calls);
  g_hash_table_destroy(walk->made);
  g_hash_table_destroy(walk->noted_callbacks[true]);
  g_hash_table_destroy(walk->noted_callbacks[false]);
  referents_free(walk->referents);
  arena_free(walk->scratch);
  return arena_copy(walk->analysis->arena, &walk->reach, sizeof walk->reach);
}

/* Of `class`, or the joint one for NULL. */
static const void **reach_slot(Analysis *analysis, const Class *class) {
  return analysis_memo(analysis, (MemoKey){ANALYSIS_INITIALISER_STEP, {class}});
}

static const Reach *reach_alone(Analysis *analysis, const Class *class) {
  const void **known = reach_slot(analysis, class);
  if (*known)
    return *known;
  Walk walk = walk_new(analysis, class);
  if (class->initializer && is_walked(&walk, class->initializer))
    walk_initialiser(&walk, class->initializer);
  LIST_EACH (field, class->foreign_statics)
    note_write(&walk, field);
  *known = walk_finish(&walk);
  return *known;
}

static const Reach *joint_reach(Analysis *analysis) {
  const void **known = reach_slot(analysis, NULL);
  if (*known)
    return *known;
  Walk walk = walk_new(analysis, NULL);
  walk.step = 1;
  LIST_EACH (class, analysis->program->classes) {
    if (initialiser_is_read(class) && reach_alone(analysis, class)->joint_step > 0)
      reach_method(&walk, class->initializer);
  }
  while (walk.has_learned) {
    walk.has_learned = false;
    visit_stale_bodies(&walk);
  }
  *known = walk_finish(&walk);
  return *known;
}

Reach reach_of(Analysis *analysis, const Class *class) {
  Reach reach = *reach_alone(analysis, class);
  if (reach.joint_step == 0)
    return reach;
  reach.joint = joint_reach(analysis);
  reach.acquires |= reach.joint->acquires;
  reach.may_fail |= reach.joint_step < reach.last_constant;
  return reach;
}
