#include "front/lower/selection.h"

#include "core/calculus/well_formed.h"
#include "front/lower/entry.h"
#include "front/lower/walk.h"

#include <stdlib.h>

static bool is_selected(const Selection *selection, const char *class, const char *member) {
  const LowerRequest *request = selection->request;
  if (!request->selects)
    return true;
  g_autofree char *name = g_strconcat(class, ".", member, NULL);
  return request->selects(name, request->context);
}

static void add_class(Selection *selection, AstClass *declaration);

/* The classes and lambdas within one body */

typedef struct Host {
  Selection *selection;
  LambdaSite site;
  bool is_selected;
  bool has_nested;
  MethodList methods; /* those of it that are selected */
} Host;

static bool is_function(const AstExpr *expr) {
  return expr->kind == AST_EXPR_LAMBDA || expr->kind == AST_EXPR_METHOD_REFERENCE;
}

static bool detect_function(AstExpr *expr, void *context) {
  Host *host = context;
  host->has_nested |= is_function(expr);
  return !host->has_nested;
}

static void detect_class([[maybe_unused]] AstClass *declaration, void *context) {
  Host *host = context;
  host->has_nested = true;
}

static void visit_class(AstClass *declaration, void *context) {
  const Host *host = context;
  add_class(host->selection, declaration);
}

static bool visit_expr(AstExpr *expr, void *context) {
  Host *host = context;
  Lowering *lowering = host->selection->lowering;
  if (!host->site.owner)
    return true;
  if (expr->kind == AST_EXPR_THIS_CALL || expr->kind == AST_EXPR_SUPER_CALL) {
    walk_parts(&(Walker){visit_expr, visit_class, host}, expr);
    host->site.instance = host->site.owner;
    return false;
  }
  if (is_function(expr) && !lambda_function(expr))
    LIST_PUSH(lowering->arena, &lowering->untyped_lambdas,
              (UntypedLambda){.expr = expr, .owner = host->site.owner});
  if (is_function(expr) && lambda_function(expr)) {
    ClassEntry *entry = lower_lambda_class(lowering, expr, host->site);
    if (host->is_selected)
      LIST_PUSH(lowering->arena, &host->methods, lower_lambda_method(lowering, entry));
    else if (host->selection->request->wants_all_bodies)
      lower_lambda_method(lowering, entry);
  }
  return true;
}

/* One of `statement` and `expr` is NULL. */
static void walk_code(const Walker *walker, AstStmt *statement, AstExpr *expr) {
  walk_statement(walker, statement);
  walk_expr(walker, expr);
}

/* Members */

/* A lambda in an unsupported body is still an override, with code that is not known. */
static const Attribution *obstacle_in(const Attribution *attribution) {
  return attribution->unsupported ? attribution : NULL;
}

static Host host_in(Selection *selection, ClassSymbol *owner, const char *name, bool is_static) {
  return (Host){
      .selection = selection,
      .site = {owner, is_static ? NULL : owner},
      .is_selected = owner ? is_selected(selection, owner->qualified_name, name)
                           : !selection->request->selects,
  };
}

static void add_method(Selection *selection, ClassSymbol *owner, AstMethod *declaration) {
  Lowering *lowering = selection->lowering;
  MethodSymbol *symbol = owner ? declaration->symbol : NULL;
  Host host =
      host_in(selection, owner, declaration->name.text, declaration->modifiers & AST_STATIC);
  if (host.is_selected && symbol)
    LIST_PUSH(lowering->arena, &host.methods, lower_method(lowering, symbol));
  else if (symbol && selection->request->wants_all_bodies)
    lower_method(lowering, symbol);
  AstStmt *code = declaration->modifiers & AST_MODEL ? NULL : declaration->body;
  walk_statement(&(Walker){detect_function, detect_class, &host}, code);
  if (host.has_nested) {
    if (symbol)
      host.site.obstacle = obstacle_in(check_method(lowering->table, symbol));
    if (symbol && symbol->is_constructor && constructor_call_of(symbol))
      host.site.instance = owner->outer_instance;
    walk_statement(&(Walker){visit_expr, visit_class, &host}, code);
  }
  LIST_APPEND(lowering->arena, &selection->methods, host.methods);
  if (host.is_selected && code)
    LIST_PUSH(lowering->arena, &selection->bodies,
              (SelectedBody){declaration->name.span, host.methods});
}

/* A lambda in an initialiser goes by the name of the field, or else by that of the constructors. */
static void add_initialiser(Selection *selection, ClassSymbol *owner, AstInitialiser *initialiser) {
  Lowering *lowering = selection->lowering;
  const AstVariable *field = initialiser->field;
  if (field && field->modifiers & (AST_GHOST | AST_MODEL))
    return;
  AstExpr *value = field ? field->initialiser : NULL;
  const char *name = field ? field->name.text : owner ? owner->name : "";
  Host host = host_in(selection, owner, name, initialiser_is_static(initialiser));
  walk_code(&(Walker){detect_function, detect_class, &host}, initialiser->block, value);
  if (!host.has_nested)
    return;
  if (owner)
    host.site.obstacle = obstacle_in(check_initialiser(lowering->table, owner, initialiser));
  walk_code(&(Walker){visit_expr, visit_class, &host}, initialiser->block, value);
  LIST_APPEND(lowering->arena, &selection->methods, host.methods);
}

static void add_implicit_methods(Selection *selection, ClassSymbol *symbol) {
  Lowering *lowering = selection->lowering;
  LIST_EACH (method, symbol->methods) {
    bool is_implicit =
        method->is_constructor || method->implicit != IMPLICIT_NONE || method_is_generated(method);
    if (method->declaration || !is_implicit)
      continue;
    Name name = method->is_constructor ? symbol->name : method->name;
    if (is_selected(selection, symbol->qualified_name, name))
      LIST_PUSH(lowering->arena, &selection->methods, lower_method(lowering, method));
    else if (selection->request->wants_all_bodies)
      lower_method(lowering, method);
  }
}

/* A class within a body that could not be attributed has no symbol. Its bodies still count. */
static void add_class(Selection *selection, AstClass *declaration) {
  Lowering *lowering = selection->lowering;
  ClassSymbol *symbol = declaration->symbol;
  if (symbol) {
    LIST_PUSH(lowering->arena, &selection->classes, lower_class(lowering, symbol));
    add_implicit_methods(selection, symbol);
  }
  for (uint32_t index = 0; index < declaration->initialisers.count; index++)
    add_initialiser(selection, symbol, &declaration->initialisers.items[index]);
  LIST_EACH (method, declaration->methods)
    add_method(selection, symbol, method);
  LIST_EACH (member, declaration->classes)
    add_class(selection, member);
}

static int compare_positions(const void *left, const void *right) {
  const Method *first = *(const Method *const *)left;
  const Method *second = *(const Method *const *)right;
  if (first->name_span.start != second->name_span.start)
    return first->name_span.start < second->name_span.start ? -1 : 1;
  return first->number < second->number ? -1 : first->number > second->number;
}

/* What holds of a private field rests on all the methods that can name it. */
static void add_whole_file(const Selection *selection, AstUnit *unit) {
  LowerRequest request = *selection->request;
  request.wants_all_bodies = true;
  Selection whole = {.lowering = selection->lowering, .request = &request};
  LIST_EACH (declaration, unit->classes)
    add_class(&whole, declaration);
}

void selection_add_unit(Selection *selection, AstUnit *unit) {
  uint32_t first = selection->methods.count;
  uint32_t first_class = selection->classes.count;
  LIST_EACH (declaration, unit->classes)
    add_class(selection, declaration);
  uint32_t count = selection->methods.count - first;
  bool lacks_bodies = selection->request->selects && !selection->request->wants_all_bodies;
  if (count == 0 && lacks_bodies)
    return;
  if (lacks_bodies)
    add_whole_file(selection, unit);
  for (uint32_t index = first_class; index < selection->classes.count; index++)
    selection->classes.items[index]->has_whole_file = true;
  if (count == 0)
    return;
  qsort(selection->methods.items + first, count, sizeof(const Method *), compare_positions);
  if (selection->request->selects)
    check_unit(selection->lowering->table, unit);
}

/* The result */

/* The first reason why the body does not count as lowered; it has none if the body does. */
static LoweringMiss find_miss(Arena *arena, const SelectedBody *body) {
  if (body->methods.count == 0)
    return (LoweringMiss){body->span, "the body around its class is not supported"};
  LIST_EACH (method, body->methods) {
    if (method->unsupported)
      return (LoweringMiss){method->unsupported->span, method->unsupported->reason};
    Arena *scratch = arena_new();
    const char *violation = well_formed_check(scratch, method);
    const char *reason = violation ? arena_format(arena, "ill-formed core: %s", violation) : NULL;
    arena_free(scratch);
    if (reason)
      return (LoweringMiss){method->name_span, reason};
  }
  return (LoweringMiss){0};
}

static void count_bodies(const Selection *selection, LoweringCounts *counts) {
  Arena *arena = selection->request->arena;
  counts->bodies = selection->bodies.count;
  LIST_EACH (body, selection->bodies) {
    LoweringMiss miss = find_miss(arena, &body);
    if (miss.reason)
      LIST_PUSH(arena, &counts->misses, miss);
    else
      counts->lowered++;
  }
}

static MethodList forwarders_of(const Selection *selection, const Class *class) {
  return selection->lowering->classes.items[class->number]->forwarders;
}

/* These methods are made only as the program is closed. */
static void add_late_methods(const Selection *selection, MethodList *methods) {
  Arena *arena = selection->request->arena;
  LIST_EACH (method, selection->methods) {
    if (method->owner->is_lambda)
      LIST_APPEND(arena, methods, forwarders_of(selection, method->owner));
  }
  LIST_EACH (class, selection->classes) {
    if (class->initializer && is_selected(selection, class->name, class->initializer->name))
      LIST_PUSH(arena, methods, class->initializer);
    LIST_EACH (forwarder, forwarders_of(selection, class)) {
      if (is_selected(selection, class->name, forwarder->name))
        LIST_PUSH(arena, methods, forwarder);
    }
  }
}

void selection_finish(const Selection *selection, Translation *translation) {
  Arena *arena = selection->request->arena;
  translation->methods = selection->methods;
  add_late_methods(selection, &translation->methods);
  LIST_EACH (class, selection->classes) {
    LIST_EACH (predicate, class->predicates) {
      if (is_selected(selection, class->name, predicate->name))
        LIST_PUSH(arena, &translation->predicates, predicate);
    }
    LIST_EACH (lemma, class->lemmas) {
      if (is_selected(selection, class->name, lemma->name))
        LIST_PUSH(arena, &translation->lemmas, lemma);
    }
    LIST_EACH (frame, class->read_frames) {
      if (is_selected(selection, class->name, frame->name))
        LIST_PUSH(arena, &translation->read_frames, frame);
    }
  }
  if (selection->request->wants_counts)
    count_bodies(selection, &translation->counts);
}
