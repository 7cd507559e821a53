/* Values in contracts: the forms that Java lacks, and the parts of Java that a contract may not
 * use. */
#include "front/java/check/contract/context.h"

JavaType *check_integer(Checker *checker, AstExpr *expr) {
  check_as_sequence_item(checker, expr, checker_basic_type(checker, JAVA_BIGINT));
  JavaType *type = java_unboxed(checker->table, check_value(checker, expr));
  return java_is_integral(type) ? type : contract_mismatch(checker, expr, type, "an integer");
}

JavaType *check_reference(Checker *checker, AstExpr *expr, bool is_array) {
  JavaType *type = check_value(checker, expr);

  if (is_array ? type->kind == JAVA_ARRAY : java_is_reference(type))
    return type;
  return contract_mismatch(checker, expr, type, is_array ? "an array" : "an object");
}

void check_value_for(Checker *checker, AstExpr *expr, JavaType *type) {
  check_as_sequence_item(checker, expr, type);
  if (java_is_integral(type)) {
    check_integer(checker, expr);
    return;
  }
  if (type->kind == JAVA_LOCSET) {
    check_location_set(checker, expr);
    return;
  }
  JavaType *found = check_value(checker, expr);
  if (found == type || found->kind == JAVA_ERROR || type->kind == JAVA_ERROR ||
      (found->kind == JAVA_BIGINT && java_is_numeric(type)))
    return;
  if (type->kind == JAVA_BOOLEAN)
    check_condition(checker, expr);
  else if (type->kind == JAVA_SEQ || type->kind == JAVA_TYPE_TYPE)
    contract_mismatch(checker, expr, found, java_type_text(checker->table, type));
  else
    check_assignable(checker, expr, type);
}

static JavaType *check_quantifier(Checker *checker, AstExpr *expr) {
  const Scope *scope = checker->scope;
  const AstExpr *known_flow = checker->contract->known_flow;
  JavaType *type = checker_basic_type(checker, JAVA_BOOLEAN);
  LIST_EACH (variable, expr->form->variables)
    contract_declare(checker, variable);
  check_value_for(checker, ast_form_operand(expr, 0), type);
  AstExpr *body = ast_form_operand(expr, 1);
  if (expr->form->kind == AST_FORM_INFINITE_UNION)
    type = check_location_set(checker, body);
  else if (expr->form->kind == AST_FORM_FORALL || expr->form->kind == AST_FORM_EXISTS)
    check_value_for(checker, body, type);
  else if (!check_as_sequence_item(checker, body, checker_basic_type(checker, JAVA_BIGINT)) &&
           (check_value(checker, body)->kind == JAVA_FLOAT || body->type->kind == JAVA_DOUBLE))
    type = checker_unsupported(checker, expr->span, "%s of floats is not supported",
                               expr->form->kind == AST_FORM_SUM ? "a '\\sum'"
                                                                : "a product or an extreme");
  else
    type = check_integer(checker, body);
  checker->contract->known_flow = known_flow;
  checker->scope = scope;
  return type;
}

/* An item of a sequence, which may be taken from another one with no cast. */
static void check_item(Checker *checker, AstExpr *item) {
  check_as_sequence_item(checker, item, checker_basic_type(checker, JAVA_BIGINT));
  check_value(checker, item);
}

static JavaType *check_sequence_definition(Checker *checker, const AstExpr *expr) {
  const Scope *scope = checker->scope;
  check_integer(checker, ast_form_operand(expr, 0));
  check_integer(checker, ast_form_operand(expr, 1));
  AstVariable *index = expr->form->variables.items[0];
  contract_declare(checker, index);
  if (!java_is_integral(index->symbol->type) && index->symbol->type->kind != JAVA_ERROR)
    checker_error(checker, index->name.span, "the variable of '\\seq_def' must be an integer");
  check_item(checker, ast_form_operand(expr, 2));
  checker->scope = scope;
  return checker_basic_type(checker, JAVA_SEQ);
}

/* A sequence, then `index_count` indices, and then items. */
static JavaType *check_sequence_function(Checker *checker, const AstExpr *expr,
                                         uint32_t index_count, JavaTypeKind result) {
  LIST_EACH (operand, expr->form->operands) {
    if (operand_index == 0)
      check_value_for(checker, operand, checker_basic_type(checker, JAVA_SEQ));
    else if (operand_index <= index_count)
      check_integer(checker, operand);
    else
      check_item(checker, operand);
  }
  return checker_basic_type(checker, result);
}

static void need_earlier_state(Checker *checker, const AstExpr *expr, const char *word) {
  AstClauseKind clause = checker->contract->clause;
  if (clause == AST_CLAUSE_INVARIANT || clause == AST_CLAUSE_REPRESENTS ||
      clause == AST_CLAUSE_INITIALLY || checker->contract->is_read_frame)
    checker_error(checker, expr->span, "'%s' has no earlier state to refer to here", word);
}

static JavaType *check_tests_of_references(Checker *checker, const AstExpr *expr, bool is_array) {
  LIST_EACH (operand, expr->form->operands)
    check_reference(checker, operand, is_array);
  return checker_basic_type(checker, JAVA_BOOLEAN);
}

static JavaType *check_operands_for(Checker *checker, const AstExpr *expr, JavaTypeKind kind) {
  const AstExpr *known_flow = checker->contract->known_flow;
  JavaType *type = checker_basic_type(checker, kind);
  LIST_EACH (operand, expr->form->operands)
    check_value_for(checker, operand, type);
  checker->contract->known_flow = known_flow;
  return type;
}

static JavaType *check_locations_named(Checker *checker, const AstExpr *expr) {
  JavaType *type = check_operands_for(checker, expr, JAVA_LOCSET);
  LIST_EACH (operand, expr->form->operands)
    if (operand->resolution && operand->resolution->kind == RESOLVED_LOCAL &&
        operand->type->kind != JAVA_LOCSET)
      return checker_unsupported(checker, operand->span,
                                 "a local variable as a location is not supported");
  return type;
}

static JavaType *check_fresh(Checker *checker, const AstExpr *expr) {
  need_earlier_state(checker, expr, "\\fresh");
  LIST_EACH (operand, expr->form->operands)
    if (check_value(checker, operand)->kind != JAVA_LOCSET)
      check_reference(checker, operand, false);
  return checker_basic_type(checker, JAVA_BOOLEAN);
}

static JavaType *check_type_literal(Checker *checker, const AstExpr *expr) {
  JavaType *type = check_type(checker, expr->form->type);
  if (type->kind != JAVA_ERROR && !java_is_reference(type))
    return checker_unsupported(checker, expr->span, "'\\type' of a primitive is not supported");
  return checker_basic_type(checker, JAVA_TYPE_TYPE);
}

static JavaType *check_typeof(Checker *checker, const AstExpr *expr) {
  AstExpr *operand = ast_form_operand(expr, 0);
  check_as_sequence_item(checker, operand, known_type(checker->table, KNOWN_OBJECT));
  JavaType *type = check_value(checker, operand);
  if (type->kind != JAVA_ERROR && !java_is_reference(type))
    return checker_unsupported(checker, expr->span, "'\\typeof' of a primitive is not supported");
  return checker_basic_type(checker, JAVA_TYPE_TYPE);
}

static JavaType *check_loop_index(Checker *checker, const AstExpr *expr) {
  const Scope *link = checker->scope;
  while (link->kind != SCOPE_MEMBER && link->kind != SCOPE_LAMBDA &&
         !(link->kind == SCOPE_STATEMENT && ast_is_loop(link->statement)))
    link = link->outer;
  if (link->kind != SCOPE_STATEMENT)
    return checker_error(checker, expr->span, "there is no loop whose rounds this could count");
  AstStmt *loop = link->statement;
  if (loop->kind != AST_STMT_FOR_EACH || loop->loop->iterable->type->kind != JAVA_ARRAY)
    return checker_unsupported(checker, expr->span,
                               "JML '\\index' is supported only in a for-each over an array");
  expr->form->target = loop;
  return checker_basic_type(checker, JAVA_INT);
}

static JavaType *check_flow(Checker *checker, const AstExpr *expr) {
  if (checker->contract->clause != AST_CLAUSE_EXITS)
    return checker_error(checker, expr->span, "'\\flow' can stand only in 'exits'");
  return checker_basic_type(checker, JAVA_TYPE_TYPE);
}

/* `what` owns heap, and stands where only a value can. Its variables are declared all the same,
 * so that their uses give no further errors. */
static JavaType *refuse_owner(Checker *checker, AstExpr *expr, const char *what) {
  const AstPredicate *defined = checker->contract->predicate;
  check_assertion(checker, expr);
  if (checker->contract->clause == AST_CLAUSE_ASSUME)
    return checker_error(checker, expr->span, "'assume' cannot own part of the heap");
  if (defined)
    return checker_error(checker, expr->span,
                         "predicate '%s' is not positive: here %s is negated, compared, "
                         "quantified or part of 'inv'",
                         defined->name.text, what);
  return checker_error(checker, expr->span,
                       "%s cannot be negated, compared, quantified or used as a value", what);
}

static JavaType *check_form(Checker *checker, AstExpr *expr) {
  switch (expr->form->kind) {
  case AST_FORM_IMPLIES:
  case AST_FORM_SEPARATE:
    return check_connective(checker, expr, false);
  case AST_FORM_EQUIVALENT:
  case AST_FORM_INEQUIVALENT:
    return check_operands_for(checker, expr, JAVA_BOOLEAN);
  case AST_FORM_SUBTYPE:
    return check_subtype_test(checker, expr);
  case AST_FORM_FORALL:
  case AST_FORM_EXISTS:
  case AST_FORM_SUM:
  case AST_FORM_PRODUCT:
  case AST_FORM_MIN:
  case AST_FORM_MAX:
  case AST_FORM_INFINITE_UNION:
    return check_quantifier(checker, expr);
  case AST_FORM_OLD:
    need_earlier_state(checker, expr, "\\old");
    return check_value(checker, ast_form_operand(expr, 0));
  case AST_FORM_FRESH:
    return check_fresh(checker, expr);
  case AST_FORM_RESULT:
    return check_result(checker, expr);
  case AST_FORM_EXCEPTION:
    return check_exception(checker, expr);
  case AST_FORM_INDEX:
    return check_loop_index(checker, expr);
  case AST_FORM_TYPEOF:
    return check_typeof(checker, expr);
  case AST_FORM_TYPE:
    return check_type_literal(checker, expr);
  case AST_FORM_INVARIANT_FOR:
  case AST_FORM_NON_NULL_ELEMENTS:
    return check_tests_of_references(checker, expr, expr->form->kind == AST_FORM_NON_NULL_ELEMENTS);
  case AST_FORM_VALID:
  case AST_FORM_INITIALISED:
  case AST_FORM_ALIGNED:
  case AST_FORM_ALLOCATED:
  case AST_FORM_TYPED:
    return check_memory_test(checker, expr);
  case AST_FORM_SEQ_EMPTY:
  case AST_FORM_SEQ_CONCAT:
  case AST_FORM_SEQ_REVERSE:
    return check_operands_for(checker, expr, JAVA_SEQ);
  case AST_FORM_SEQ_SINGLETON:
  case AST_FORM_SEQ_LITERAL:
    LIST_EACH (item, expr->form->operands)
      check_item(checker, item);
    return checker_basic_type(checker, JAVA_SEQ);
  case AST_FORM_SEQ_SUB:
    return check_sequence_function(checker, expr, 2, JAVA_SEQ);
  case AST_FORM_SEQ_UPDATE:
    return check_sequence_function(checker, expr, 1, JAVA_SEQ);
  case AST_FORM_SEQ_CONTAINS:
    return check_sequence_function(checker, expr, 0, JAVA_BOOLEAN);
  case AST_FORM_SEQ_DEF:
    return check_sequence_definition(checker, expr);
  case AST_FORM_SEQ_OF_ARRAY:
    check_reference(checker, ast_form_operand(expr, 0), true);
    return checker_basic_type(checker, JAVA_SEQ);
  case AST_FORM_LOCATIONS:
    return check_locations_named(checker, expr);
  case AST_FORM_NOTHING:

  case AST_FORM_SET_UNION:
  case AST_FORM_SET_INTERSECT:
  case AST_FORM_SET_MINUS:
    return check_operands_for(checker, expr, JAVA_LOCSET);
  case AST_FORM_NEW_ELEMS_FRESH:
    need_earlier_state(checker, expr, "\\new_elems_fresh");
    [[fallthrough]];
  case AST_FORM_SUBSET:
  case AST_FORM_DISJOINT:
    check_operands_for(checker, expr, JAVA_LOCSET);
    return checker_basic_type(checker, JAVA_BOOLEAN);
  case AST_FORM_FLOW:
    return check_flow(checker, expr);
  case AST_FORM_RETURN_FLOW:
  case AST_FORM_BREAK_FLOW:
  case AST_FORM_CONTINUE_FLOW:
    return checker_error(checker, expr->span, "a jump can stand only after '\\flow =='");
  case AST_FORM_POINTS_TO:
    return refuse_owner(checker, expr, "'|->'");
  case AST_FORM_SEPARATE_ALL:
    return refuse_owner(checker, expr, "'\\forall*'");
  case AST_FORM_OBJECT:
    return refuse_owner(checker, expr, "'::'");
  case AST_FORM_WILDCARD:
    return checker_error(checker, expr->span, "'_' must be a whole pattern");
  case AST_FORM_BINDER:
    contract_bind(checker, expr, checker_basic_type(checker, JAVA_ERROR));
    return checker_error(checker, expr->span, "'?%s' must be a whole pattern",
                         expr->form->variables.items[0]->name.text);
  case AST_FORM_ALL_ELEMENTS:
  case AST_FORM_ELEMENT_RANGE:
  case AST_FORM_ALL_FIELDS:
    return check_location_group(checker, expr);
  case AST_FORM_STRICTLY_NOTHING:
  case AST_FORM_EVERYTHING:
    return checker_unsupported(
        checker, expr->span, "'\\everything' or '\\strictly_nothing' as a value is not supported");
  case AST_FORM_EMPTY_HEAP:
  case AST_FORM_PREDICATE:
  case AST_FORM_SEQ_ITEM:
  case AST_FORM_NORMAL_FLOW:
  case AST_FORM_FLOW_IS:
  case AST_FORM_FLOW_WITHIN:
  case AST_FORM_MATCH:
    break; /* made with their types */
  }
  g_assert_not_reached();
}

static bool is_marked_pure(const MethodSymbol *method) {
  return (method->modifiers & (AST_PURE | AST_MODEL)) || (method->owner->modifiers & AST_PURE);
}

static bool lists_location(const AstClause *clause) {
  LIST_EACH (item, clause->items)
    if (!ast_is_form(item, AST_FORM_NOTHING) && !ast_is_form(item, AST_FORM_STRICTLY_NOTHING))
      return true;
  return false;
}

/* The library describes its classes as they are, so `Scanner.hasNext` reads ahead although the
 * method of `Iterator` is pure. */
static bool is_library_mutator(const MethodSymbol *method) {
  if (method->origin != FROM_BUILTIN || !method->declaration || !method->declaration->contract)
    return false;
  LIST_EACH (spec_case, method->declaration->contract->cases)
    LIST_EACH (clause, spec_case.clauses)
      if (clause->kind == AST_CLAUSE_ASSIGNABLE && lists_location(clause))
        return true;
  return false;
}

bool method_is_pure(ClassTable *table, MethodSymbol *method) {
  if (is_marked_pure(method))
    return true;
  if (is_library_mutator(method))
    return false;
  MethodSymbolList overridden = method_overridden(table, method);
  LIST_EACH (other, overridden)
    if (is_marked_pure(other))
      return true;
  return false;
}

bool method_is_two_state(ClassTable *table, MethodSymbol *method) {
  if (!(method->modifiers & AST_MODEL))
    return false;
  AstModifiers modifiers = method->modifiers;
  MethodSymbolList overridden = method_overridden(table, method);
  LIST_EACH (other, overridden)
    modifiers |= other->modifiers;
  return modifiers & AST_TWO_STATE;
}

static bool case_assigns_nothing(const AstSpecCase *spec_case) {
  bool is_bounded = false;
  LIST_EACH (clause, spec_case->clauses) {
    if (clause->kind != AST_CLAUSE_ASSIGNABLE || clause->is_free)
      continue;
    if (lists_location(clause))
      return false;
    is_bounded = true;
  }
  return is_bounded;
}

/* How many cases of the method's own contract say `assignable \nothing`? */
static uint32_t cases_assigning_nothing(const MethodSymbol *method) {
  uint32_t count = 0;
  if (method->declaration && method->declaration->contract)
    LIST_EACH (spec_case, method->declaration->contract->cases)
      count += case_assigns_nothing(&spec_case);
  return count;
}

/* A user's method that assigns nothing in each of its cases is as good as `pure`. */
static bool is_query(const MethodSymbol *method) {
  uint32_t count = cases_assigning_nothing(method);
  return method->origin == FROM_GIVEN && count > 0 &&
         count == method->declaration->contract->cases.count;
}

/* The user can mark their own methods; of the others we may just lack a contract. */
static JavaType *refuse_impure_call(Checker *checker, const AstExpr *call, MethodSymbol *method) {
  Span span = checker_focus(call, method->name);
  const char *text = method_text(checker->table, method);
  if (method->origin == FROM_BUILTIN || method->origin == FROM_CLASS_FILE || method->implicit ||
      g_str_has_prefix(method->owner->package, "java.") || cases_assigning_nothing(method) > 0)
    return checker_unsupported(checker, span, "a contract calls %s, which is not known to be pure",
                               text);
  return checker_error(checker, span, "a contract cannot call %s, which is not marked 'pure'",
                       text);
}

static JavaType *check_call(Checker *checker, AstExpr *expr) {
  const AstPredicate *predicate = contract_find_predicate(checker, expr);
  if (predicate)
    return refuse_owner(checker, expr,
                        arena_format(checker->arena, "predicate '%s'", predicate->name.text));
  checker->contract->left_to_java = expr;
  JavaType *type = check_expr(checker, expr);
  if (type->kind == JAVA_ERROR)
    return type;
  MethodSymbol *method = expr->resolution->method;
  if (method->implicit != IMPLICIT_ACCESSOR && !method_is_pure(checker->table, method) &&
      !is_query(method))
    return refuse_impure_call(checker, expr, method);
  if (method_is_two_state(checker->table, method))
    need_earlier_state(checker, expr, method->name);
  if (expr->resolution->is_variadic_call || expr->resolution->is_super_call)
    return checker_unsupported(checker, expr->span, "%s in a contract is not supported",
                               expr->resolution->is_super_call ? "a call through 'super'"
                                                               : "a call with variable arguments");
  return type;
}

static JavaType *check_index(Checker *checker, AstExpr *expr) {
  if (check_value(checker, expr->index.array)->kind == JAVA_SEQ)
    return checker_unsupported(checker, expr->span,
                               "an item of a sequence with no cast, as in (int) s[i], is not "
                               "supported here");
  check_as_sequence_item(checker, expr->index.index, checker_basic_type(checker, JAVA_INT));
  return NULL;
}

static JavaType *refuse_side_effect(Checker *checker, const AstExpr *expr) {
  return checker_error(checker, expr->span, "a contract cannot change a variable%s",
                       expr->op == AST_OP_NONE ? "; write '==' to compare" : "");
}

static JavaType *not_in_contracts(Checker *checker, const AstExpr *expr, const char *what) {
  return checker_unsupported(checker, expr->span, "%s in a contract is not supported", what);
}

static JavaType *check_instance_test(Checker *checker, const AstExpr *expr) {
  const AstPattern *pattern = expr->instance_of.pattern;
  if (!pattern) {
    const JavaType *tested = check_type(checker, expr->instance_of.type);
    bool is_number = java_is_integral(tested) && java_is_primitive(tested);
    JavaType *read_as = is_number ? checker_basic_type(checker, JAVA_BIGINT)
                                  : known_type(checker->table, KNOWN_OBJECT);
    if (!check_as_sequence_item(checker, expr->instance_of.operand, read_as) ||
        java_is_reference(tested))
      return NULL;
    return is_number ? checker_basic_type(checker, JAVA_BOOLEAN)
                     : not_in_contracts(checker, expr, "'instanceof' with this type");
  }
  if (pattern->is_record)
    return not_in_contracts(checker, expr, "a record pattern");
  contract_declare(checker, pattern->variable);
  return not_in_contracts(checker, expr, "a pattern variable");
}

JavaType *check_contract_expr(Checker *checker, AstExpr *expr) {
  if (expr == checker->contract->left_to_java)
    return NULL;
  switch (expr->kind) {
  case AST_EXPR_NULL:
  case AST_EXPR_BOOLEAN:
  case AST_EXPR_CHAR:
  case AST_EXPR_INT:
  case AST_EXPR_LONG:
  case AST_EXPR_FLOAT:
  case AST_EXPR_DOUBLE:
  case AST_EXPR_STRING:
  case AST_EXPR_SELECT:
  case AST_EXPR_THIS:
  case AST_EXPR_SUPER:
  case AST_EXPR_TYPE:
    return NULL;
  case AST_EXPR_NAME:
    return contract_is_empty_heap(checker, expr) ? refuse_owner(checker, expr, "'emp'") : NULL;
  case AST_EXPR_INDEX:
    return check_index(checker, expr);
  case AST_EXPR_CALL:
    return check_call(checker, expr);
  case AST_EXPR_UNARY:
    return expr->op >= AST_OP_PRE_INCREMENT ? refuse_side_effect(checker, expr)
                                            : check_contract_unary(checker, expr);
  case AST_EXPR_BINARY:
    return check_contract_binary(checker, expr);
  case AST_EXPR_CONDITIONAL:
    return check_contract_conditional(checker, expr);
  case AST_EXPR_CAST:
    return check_contract_cast(checker, expr);
  case AST_EXPR_INSTANCEOF:
    return check_instance_test(checker, expr);
  case AST_EXPR_ASSIGN:
    return refuse_side_effect(checker, expr);
  case AST_EXPR_THIS_CALL:
  case AST_EXPR_SUPER_CALL:
    return checker_error(checker, expr->span, "a contract cannot call a constructor");
  case AST_EXPR_CLASS_LITERAL:
    return not_in_contracts(checker, expr, "a class literal");
  case AST_EXPR_NEW:
  case AST_EXPR_NEW_ARRAY:
  case AST_EXPR_ARRAY_INITIALISER:
    return not_in_contracts(checker, expr, "creating an object");
  case AST_EXPR_LAMBDA:
  case AST_EXPR_METHOD_REFERENCE:
    return not_in_contracts(checker, expr, "a lambda or method reference");
  case AST_EXPR_SWITCH:
    return not_in_contracts(checker, expr, "'switch'");
  case AST_EXPR_CONTRACT:
    return check_form(checker, expr);
  case AST_EXPR_UNSUPPORTED:
    return checker_unsupported(checker, expr->span, "%s is not supported", expr->feature);
  }
  g_assert_not_reached();
}
