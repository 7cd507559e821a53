/* The contracts among the members of a class: invariants, `represents`, predicates and lemmas. */
#include "front/lower/contract/formula.h"

static Name signature_of(Lowering *lowering, Name name, AstVariableList parameters) {
  g_autoptr(GString) text = g_string_new(name);
  g_string_append_c(text, '(');
  LIST_EACH (parameter, parameters)
    g_string_append_printf(text, "%s%s", parameter_index > 0 ? ", " : "",
                           span_text(lowering->arena, parameter->type->span));
  g_string_append_c(text, ')');
  return name_intern(lowering->names, text->str);
}

/* A parameter of a type that we lack is of no use, but keeps its place. */
static VariableList lower_logical_parameters(Body *body, AstVariableList written) {
  VariableList parameters = {0};
  LIST_EACH (parameter, written) {
    if (parameter->symbol->type->kind == JAVA_ERROR)
      parameter->symbol->type = known_type(body->lowering->table, KNOWN_OBJECT);
    LIST_PUSH(body->arena, &parameters, lower_logical_variable(body, parameter->symbol, true));
  }
  return parameters;
}

static const Formula *lower_part(const FormulaSite *site, const Attribution *attribution,
                                 AstExpr *assertion) {
  const Unsupported *unsupported = part_unsupported(site->body, attribution, assertion->span);
  return unsupported ? formula_unsupported(site, unsupported, type_plain(TYPE_BOOLEAN))
                     : lower_formula_condition(site, assertion);
}

Predicate *lower_predicate(Lowering *lowering, const AstPredicate *written) {
  Predicate *predicate = g_hash_table_lookup(lowering->translations, written);
  if (predicate)
    return predicate;
  predicate = ARENA_NEW(lowering->arena, Predicate);
  g_hash_table_insert(lowering->translations, (void *)written, predicate);
  predicate->name = written->name.text;
  predicate->signature = signature_of(lowering, written->name.text, written->parameters);
  predicate->name_span = written->name.span;
  predicate->owner = lower_class(lowering, written->owner);
  return predicate;
}

static const Predicate *define_predicate(const FormulaSite *site, const AstPredicate *written) {
  Predicate *predicate = lower_predicate(site->body->lowering, written);
  predicate->parameters = lower_logical_parameters(site->body, written->parameters);
  predicate->body = lower_part(site, written->attribution, written->body);
  if (written->invariant)
    predicate->invariant = lower_part(site, written->attribution, written->invariant);
  return predicate;
}

static const Lemma *lower_lemma(const FormulaSite *site, const Class *owner,
                                const AstLemma *written) {
  Body *body = site->body;
  Lemma *lemma = ARENA_NEW(body->arena, Lemma);
  lemma->name = written->name.text;
  lemma->signature = signature_of(body->lowering, written->name.text, written->parameters);
  lemma->owner = owner;
  lemma->name_span = written->name.span;
  lemma->parameters = lower_logical_parameters(body, written->parameters);
  lemma->premise = lower_part(site, written->attribution, written->premise);
  lemma->conclusion = lower_part(site, written->attribution, written->conclusion);
  return lemma;
}

/* Without its field, the clause speaks of a type that we lack, and so does each use of it. */
static void add_representation(const FormulaSite *site, Class *class, const AstClause *clause) {
  if (!clause->field)
    return;
  Body *body = site->body;
  const Unsupported *unsupported = part_unsupported(body, clause->attribution, clause->span);
  const Field *field = lower_field(body->lowering, clause->field);
  Representation representation = {
      field, unsupported ? formula_unsupported(site, unsupported, field->type)
                         : lower_formula_as(site, clause->expression, clause->field->type)};
  LIST_PUSH(body->arena, &class->representations, representation);
}

static bool allows_everything(const AstClause *clause) {
  LIST_EACH (item, clause->items)
    if (ast_is_form(item, AST_FORM_EVERYTHING))
      return true;
  return false;
}

static void add_read_frame(const FormulaSite *site, Class *class, const AstClause *clause) {
  Body *body = site->body;
  if (!clause->name.text || allows_everything(clause))
    return;
  ReadFrame *frame = ARENA_NEW(body->arena, ReadFrame);
  *frame = (ReadFrame){.owner = class,
                       .field = clause->field ? lower_field(body->lowering, clause->field) : NULL,
                       .name = clause->name.text,
                       .signature = clause->name.text,
                       .name_span = clause->name.span};
  const Unsupported *unsupported = part_unsupported(body, clause->attribution, clause->span);
  if (unsupported) {
    frame->locations = formula_unsupported(site, unsupported, type_plain(TYPE_LOCATIONS));
  } else {
    frame->locations = lower_formula_union(site, clause->items, clause->span);
    LIST_EACH (part, clause->measure)
      LIST_PUSH(body->arena, &frame->measure, lower_formula_integer(site, part));
  }
  LIST_PUSH(body->arena, &class->read_frames, frame);
}

/* The list of `class` that holds the formula of `clause`, or NULL. */
static FormulaList *list_for(Class *class, const AstClause *clause) {
  bool is_static = clause->modifiers & AST_STATIC;
  if (clause->kind == AST_CLAUSE_INITIALLY)
    return &class->initial_conditions;
  if (clause->kind == AST_CLAUSE_CONSTRAINT)
    return is_static ? &class->static_constraints : &class->constraints;
  if (clause->kind != AST_CLAUSE_INVARIANT)
    return NULL;
  if (clause->is_free)
    return &class->free_invariants;
  return is_static ? &class->static_invariants : &class->invariants;
}

static void add_class_clause_to(const FormulaSite *site, Class *class, const AstClause *clause) {
  FormulaList *formulas = list_for(class, clause);
  if (formulas)
    LIST_PUSH(site->body->arena, formulas, lower_clause_formula(site, clause));
  else if (clause->kind == AST_CLAUSE_REPRESENTS)
    add_representation(site, class, clause);
  else if (clause->kind == AST_CLAUSE_ACCESSIBLE)
    add_read_frame(site, class, clause);
  else if (clause->kind == AST_CLAUSE_UNSUPPORTED && !class->unsupported)
    class->unsupported = part_unsupported(site->body, clause->attribution, clause->span);
}

static void add_class_contract(const FormulaSite *site, Class *class, const AstClass *declaration) {
  const AstClassContract *contract = declaration ? declaration->contract : NULL;
  if (!contract)
    return;
  Body *body = site->body;
  LIST_EACH (predicate, contract->predicates)
    LIST_PUSH(body->arena, &class->predicates, define_predicate(site, predicate));
  LIST_EACH (lemma, contract->lemmas)
    LIST_PUSH(body->arena, &class->lemmas, lower_lemma(site, class, lemma));
  LIST_EACH (clause, contract->clauses)
    add_class_clause_to(site, class, clause);
  LIST_EACH (written, contract->marks) {
    if (written->kind == AST_MARK_EXCLUSIVE) /* front/client/facts.c reads it */
      continue;
    ConcurrencyMark *mark =
        written->kind == AST_MARK_ROBUST ? &class->robust : &class->linearizable;
    mark->is_written = true;
    LIST_APPEND(body->arena, &mark->makers, written->makers);
  }
  if (contract->guarantee) {
    Guarantee level = lower_guarantee(body, contract->guarantee, &class->guarantee_exempt);
    class->guarantee = MAX(class->guarantee, level);
  }
}

void lower_class_contracts(Body *body, ClassSymbol *symbol, Class *class) {
  FormulaSite site = {body};
  check_class_clauses(body->lowering->table, symbol);
  add_class_contract(&site, class, symbol->declaration);
  add_class_contract(&site, class, symbol->specification);
}
