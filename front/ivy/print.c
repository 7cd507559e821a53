/* Formulas in Ivy's syntax. A variable is named after its sort: `N1` and `N2` are nodes. */
#include "front/ivy/ivy.h"

#include <string.h>

/* How tightly an operator binds. */
typedef enum { LEVEL_QUANTIFIER, LEVEL_OR, LEVEL_AND, LEVEL_COMPARISON, LEVEL_ATOM } Level;

typedef struct Printer {
  const Protocol *protocol;
  Arena *arena;
  GString *text;
  GHashTable *names;              /* of the variables */
  uint32_t counts['Z' - 'A' + 1]; /* of the names with each letter */
} Printer;

static void print(Printer *printer, const Term *term, Level least);

static const char *sort_name(const Printer *printer, Sort sort) {
  return sort == SORT_BOOLEAN ? "bool" : printer->protocol->sorts.items[sort_number(sort)];
}

static bool is_declared(const Printer *printer, const char *name) {
  LIST_EACH (function, printer->protocol->functions)
    if (g_str_equal(function->symbol->name, name))
      return true;
  return false;
}

static const char *name_variable(Printer *printer, const Term *variable) {
  char letter = g_ascii_toupper(*sort_name(printer, variable->sort));
  if (!g_ascii_isupper(letter))
    letter = 'X';
  const char *name;
  do
    name = arena_format(printer->arena, "%c%u", letter, ++printer->counts[letter - 'A']);
  while (is_declared(printer, name));
  g_hash_table_insert(printer->names, (void *)variable, (void *)name);
  return name;
}

static void print_joined(Printer *printer, TermList terms, const char *separator, Level least) {
  LIST_EACH (term, terms) {
    g_string_append(printer->text, term_index ? separator : "");
    print(printer, term, least);
  }
}

/* The negation of `term`, with no `~` before a conjunction or a disjunction. */
static const Term *negation(Printer *printer, const Term *term) {
  TermTable *terms = printer->protocol->terms;
  if (term->kind != TERM_AND && term->kind != TERM_OR)
    return term_not(terms, term);
  TermList operands = {0};
  LIST_EACH (operand, term->operands)
    LIST_PUSH(printer->arena, &operands, negation(printer, operand));
  return term->kind == TERM_AND ? term_any(terms, operands) : term_all(terms, operands);
}

static void print_quantified(Printer *printer, const Term *forall, bool is_negated) {
  g_string_append(printer->text, is_negated ? "exists " : "forall ");
  LIST_EACH (variable, term_bound_variables(forall))
    g_string_append_printf(printer->text, "%s%s:%s", variable_index ? ", " : "",
                           name_variable(printer, variable), sort_name(printer, variable->sort));
  g_string_append(printer->text, ". ");
  print(printer, is_negated ? negation(printer, term_body(forall)) : term_body(forall),
        LEVEL_QUANTIFIER);
}

/* `a & b -> c | d`, or `~(a & b)` */
static void print_clause(Printer *printer, const Term *clause) {
  TermList premises = {0};
  TermList conclusions = {0};
  LIST_EACH (literal, clause->operands) {
    if (literal->kind == TERM_NOT && literal->operands.items[0]->kind != TERM_FORALL)
      LIST_PUSH(printer->arena, &premises, literal->operands.items[0]);
    else
      LIST_PUSH(printer->arena, &conclusions, literal);
  }
  g_string_append(printer->text, conclusions.count == 0 ? "~(" : "");
  print_joined(printer, premises, " & ", LEVEL_AND);
  if (premises.count > 0)
    g_string_append(printer->text, conclusions.count == 0 ? ")" : " -> ");
  print_joined(printer, conclusions, " | ", conclusions.count == 1 ? LEVEL_OR : LEVEL_AND);
}

static void print_negation(Printer *printer, const Term *operand) {
  if (operand->kind == TERM_FORALL) {
    print_quantified(printer, operand, true);
  } else if (operand->kind == TERM_EQUAL) {
    print_joined(printer, operand->operands, " ~= ", LEVEL_ATOM);
  } else {
    g_string_append(printer->text, "~");
    print(printer, operand, LEVEL_ATOM);
  }
}

static void print_application(Printer *printer, const Term *term) {
  const char *variable = g_hash_table_lookup(printer->names, term);
  g_string_append(printer->text, variable ? variable : term->symbol->name);
  if (term->operands.count == 0)
    return;
  g_string_append(printer->text, "(");
  print_joined(printer, term->operands, ", ", LEVEL_OR);
  g_string_append(printer->text, ")");
}

static Level level_of(const Term *term) {
  if (term->kind == TERM_APPLY || term->kind == TERM_CONSTANT)
    return LEVEL_ATOM;
  if (term->kind == TERM_NOT)
    return term->operands.items[0]->kind == TERM_FORALL ? LEVEL_QUANTIFIER : LEVEL_COMPARISON;
  if (term->kind == TERM_EQUAL)
    return LEVEL_COMPARISON;
  return term->kind == TERM_AND ? LEVEL_AND : LEVEL_QUANTIFIER;
}

static void print(Printer *printer, const Term *term, Level least) {
  bool needs_parentheses = level_of(term) < least;
  const Term *const *operands = term->operands.items;
  g_string_append(printer->text, needs_parentheses ? "(" : "");
  if (term->kind == TERM_CONSTANT) {
    g_string_append(printer->text, term_is_true(term) ? "true" : "false");
  } else if (term->kind == TERM_APPLY) {
    print_application(printer, term);
  } else if (term->kind == TERM_NOT) {
    print_negation(printer, operands[0]);
  } else if (term->kind == TERM_AND) {
    print_joined(printer, term->operands, " & ", LEVEL_COMPARISON);
  } else if (term->kind == TERM_OR) {
    print_clause(printer, term);
  } else if (term->kind == TERM_EQUAL) {
    print_joined(printer, term->operands, " = ", LEVEL_ATOM);
  } else if (term->kind == TERM_IF) {
    print_joined(printer, TERMS(operands[1], operands[0]), " if ", LEVEL_ATOM);
    g_string_append(printer->text, " else ");
    print(printer, operands[2], LEVEL_ATOM);
  } else {
    print_quantified(printer, term, false);
  }
  g_string_append(printer->text, needs_parentheses ? ")" : "");
}

const char *ivy_print(Arena *arena, const Protocol *protocol, const Term *formula) {
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
  Printer printer = {.protocol = protocol, .arena = arena, .text = text, .names = names};
  print(&printer, formula, LEVEL_QUANTIFIER);
  return arena_text(arena, text->str, text->len);
}
