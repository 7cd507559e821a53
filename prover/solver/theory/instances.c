#include "prover/solver/theory/instances.h"

#include "prover/solver/theory/quantifier.h"
#include "prover/term/term_arithmetic.h"
#include "prover/term/term_table.h"

enum { MAX_VALUES = 8, MAX_INSTANCES = 200 };

typedef struct Instantiation {
  TermTable *table;
  TermList ground;
  TermList instances;
} Instantiation;

/* Adds the ground arguments that stand where `pattern` has `variable`. */
static void collect_values(Instantiation *work, const Term *pattern, const Term *variable,
                           TermList *values) {
  LIST_EACH (operand, pattern->operands) {
    collect_values(work, operand, variable, values);
    if (operand != variable || pattern->kind != TERM_APPLY)
      continue;
    LIST_EACH (term, work->ground) {
      if (term->kind != TERM_APPLY || term->symbol != pattern->symbol)
        continue;
      const Term *value = term_operand(term, operand_index);
      if (values->count < MAX_VALUES && !term_list_has(*values, value))
        LIST_PUSH(work->table->arena, values, value);
    }
  }
}

/* `fact` follows from the quantifier, for all values of its variables from `position` on. */
static void instantiate(Instantiation *work, const Quantifier *form, uint32_t position,
                        const Term *fact) {
  TermTable *table = work->table;
  if (position == form->variables.count) {
    LIST_PUSH(table->arena, &work->instances, fact);
    return;
  }
  const Term *variable = form->variables.items[position];
  TermList values = {0};
  LIST_EACH (trigger, form->triggers) {
    LIST_EACH (pattern, trigger)
      collect_values(work, pattern, variable, &values);
  }
  LIST_EACH (value, values) {
    if (work->instances.count == MAX_INSTANCES)
      return;
    const Term *instance = term_substitute(table, fact, TERMS(variable), TERMS(value));
    instantiate(work, form, position + 1,
                term_implies(table, term_lies_in(table, value, variable->range), instance));
  }
}

const Term *instances_for(TermTable *table, Facts *known, TermList facts) {
  Instantiation work = {table, term_ground_parts(table, facts)};
  TermList implications = {0};
  LIST_EACH (part, work.ground) {
    if (part->kind != TERM_FORALL)
      continue;
    uint32_t first = work.instances.count;
    QuantifierList forms = quantifier_forms(table, part);
    LIST_EACH (form, forms)
      instantiate(&work, &form, 0, form.body);
    if (work.instances.count == first)
      continue;
    TermList own = {work.instances.items + first, work.instances.count - first, 0};
    const Term *premise = facts_range(known, part).low ? term_boolean(table, true) : part;
    LIST_PUSH(table->arena, &implications, term_implies(table, premise, term_all(table, own)));
  }
  return term_all(table, implications);
}
