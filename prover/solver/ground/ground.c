/* Questions, axioms and the main loop of the search. */
#include "prover/solver/ground/ground_state.h"
#include "prover/term/term_table.h"

Ground *ground_new(TermTable *table) {
  Ground *ground = ARENA_NEW(table->arena, Ground);
  *ground = (Ground){.table = table,
                     .arena = table->arena,
                     .literals = g_array_new(false, true, sizeof(Literal)),
                     .leaves = g_ptr_array_new(),
                     .sums = sums_new()};
  Literal truth = literal_new(ground);
  trail_assign(ground, truth, NULL);
  proposition_of(ground, truth)->is_relevant = true;
  return ground;
}

void ground_free(Ground *ground) {
  g_array_unref(ground->literals);
  g_ptr_array_unref(ground->leaves);
  g_hash_table_unref(ground->sums);
  g_free(ground->tableau);
}

uint64_t ground_work(const Ground *ground) {
  return ground->work;
}

bool ground_has_skipped(const Ground *ground) {
  return ground->has_skipped;
}

/* Axioms */

enum { MAX_SEARCHED_TERMS = 256 };

/* What an axiom is about: its outermost applications. */
typedef struct Subjects {
  const Term *items[MAX_SEARCHED_TERMS];
  uint32_t count;
  uint32_t searched;
  bool has_variable;
} Subjects;

static bool applies_to_constants(const Term *application) {
  LIST_EACH (operand, application->operands) {
    if (!term_is_constant(operand))
      return false;
  }
  return application->operands.count > 0;
}

static void find_subjects(Subjects *subjects, const Term *term) {
  if (++subjects->searched > MAX_SEARCHED_TERMS || term->kind == TERM_FORALL)
    return;
  if (!term_is_application(term)) {
    LIST_EACH (operand, term->operands)
      find_subjects(subjects, operand);
  } else if (!term_list_has((TermList){subjects->items, subjects->count, 0}, term)) {
    subjects->items[subjects->count++] = term;
    subjects->has_variable |= !applies_to_constants(term);
  }
}

/* An axiom about `f(5)` alone bears on any `f(x)`, so it is always relevant. */
void ground_add_axiom(Ground *ground, const Term *axiom) {
  Subjects subjects;
  subjects.count = 0;
  subjects.searched = 0;
  subjects.has_variable = false;
  find_subjects(&subjects, axiom);
  bool is_general = !subjects.has_variable || subjects.searched > MAX_SEARCHED_TERMS;
  for (uint32_t index = 0; !is_general && index < subjects.count; index++) {
    Quantity *leaf = leaf_of(ground, subjects.items[index]);
    if (leaf->is_relevant && leaf->relevant_since > 0)
      trail_backtrack(ground, leaf->relevant_since - 1);
    is_general = leaf->is_relevant;
    LIST_PUSH(ground->arena, &leaf->axioms, axiom);
  }
  if (is_general) {
    trail_backtrack(ground, 0);
    LIST_PUSH(ground->arena, &ground->agenda,
              DISJUNCTS(ground, CHOOSE_FIRST, literal_for(ground, axiom)));
  }
}

/* The search */

/* Keeps the levels whose facts `path` has too, and lists the facts of all levels. */
static void move_to(Ground *ground, const Path *path) {
  uint32_t length = path ? path->length : 0;
  uint32_t known = MIN(ground->assumed.count, ground->levels.count);
  while (ground->assumed.count <= length)
    LIST_PUSH(ground->arena, &ground->assumed, NULL);
  ground->assumed.count = length + 1;
  ground->assumed.items[length] = NULL;
  for (; path && (path->length > known || ground->assumed.items[path->length - 1] != path);
       path = path->parent)
    ground->assumed.items[path->length - 1] = path;
  trail_backtrack(ground, path ? path->length : 0);
}

/* Opens the level for the next fact of the question. False if it cannot hold. */
static bool assume_next(Ground *ground, const GroundQuestion *question, Step *step) {
  const Path *path = ground->assumed.items[ground->levels.count];
  Literal fact = literal_for(ground, path ? path->fact : question->fact);
  if (truth_of(ground, fact) == TRUTH_FALSE)
    return false;
  trail_open_level(ground);
  if (truth_of(ground, fact) == TRUTH_OPEN)
    trail_assign(ground, fact, NULL);
  for (uint32_t index = 0; !path && index < question->doubted.count; index++) {
    Literal doubted = literal_for(ground, question->doubted.items[index]);
    relevance_open(ground, DISJUNCTS(ground, CHOOSE_FIRST, literal_not(doubted), doubted));
  }
  *step = relevance_mark(ground, fact) ? STEP_DONE : STEP_CONFLICT;
  return true;
}

static Step draw_consequences(Ground *ground) {
  if (!relevance_work_off_agenda(ground))
    return STEP_CONFLICT;
  bool is_due = ground->pending.count > 0 && (ground->has_news || ground->open_top == 0);
  return is_due ? values_mend(ground) : STEP_DONE;
}

GroundOutcome ground_check(Ground *ground, GroundQuestion question) {
  move_to(ground, question.path);
  uint32_t facts = ground->assumed.count;
  uint64_t limit = ground->work + question.limit;
  while (!ground->is_contradictory) {
    Step step = draw_consequences(ground);
    if (step == STEP_GIVEN_UP || (step == STEP_DONE && ground->work++ > limit))
      return GROUND_UNDECIDED;
    if (step == STEP_DONE && ground->levels.count < facts) {
      if (!assume_next(ground, &question, &step))
        break;
    } else if (step == STEP_DONE && ground->open_top > 0) {
      step = relevance_choose(ground) ? STEP_DONE : STEP_CONFLICT;
    } else if (step == STEP_DONE && congruence_holds(ground)) {
      return GROUND_SATISFIABLE;
    }
    /* Up to there, the levels hold nothing but the facts and what follows from them. */
    if (step == STEP_CONFLICT && trail_learn(ground, facts) <= facts)
      break;
  }
  return GROUND_UNSATISFIABLE;
}

/* The model */

bool ground_refutes(Ground *ground, const Term *doubted) {
  return truth_of(ground, literal_for(ground, doubted)) == TRUTH_FALSE;
}

static bool has_arguments(const Quantity *leaf, TermList constants) {
  LIST_EACH (constant, constants) {
    if (!term_is_constant(constant) ||
        leaf->arguments.items[constant_index]->value != constant->range.low)
      return false;
  }
  return true;
}

Integer ground_value(const Ground *ground, const Term *application) {
  uint64_t function = function_of(application);
  LIST_EACH (leaf, ground->applications) {
    if (leaf->function == function && leaf->arguments.count == application->operands.count &&
        has_arguments(leaf, application->operands))
      return leaf->value;
  }
  return 0;
}
