#include "prover/heap/context.h"

#include "prover/heap/formula/rewrite.h"

/* The solver's work, as steps of a search that take about as long. */
enum { STEPS_FOR_A_QUESTION = 15, SOLVER_WORK_FOR_A_STEP = 16 };

typedef enum { OPENNESS_UNSEEN, OPENNESS_GROUND, OPENNESS_OPEN } Openness;

typedef struct Question {
  const Path *path;
  const Term *goal;
  Answer answer;
  Effort effort;
} Question;

static guint question_hash(gconstpointer key) {
  const Question *question = key;
  return g_direct_hash(question->path) * 31 + question->goal->id;
}

static gboolean question_equal(gconstpointer left, gconstpointer right) {
  const Question *first = left;
  const Question *second = right;
  return first->path == second->path && first->goal == second->goal;
}

HeapProver *heap_prover_new(TermTable *terms, Solver *solver) {
  Arena *arena = term_table_arena(terms);
  HeapProver *prover = ARENA_NEW(arena, HeapProver);
  *prover = (HeapProver){.terms = terms,
                         .solver = solver,
                         .arena = arena,
                         .scratch = arena,
                         .openness = g_byte_array_new(),
                         .answers = g_hash_table_new(question_hash, question_equal),
                         .profiles = g_hash_table_new(NULL, NULL),
                         .quotients = g_hash_table_new(g_int64_hash, g_int64_equal),
                         .conjectures = g_hash_table_new(g_str_hash, g_str_equal),
                         .step_limit = UINT64_MAX};
  return prover;
}

void heap_prover_free(HeapProver *prover) {
  g_byte_array_unref(prover->openness);
  g_hash_table_unref(prover->answers);
  g_hash_table_unref(prover->profiles);
  g_hash_table_unref(prover->quotients);
  g_hash_table_unref(prover->conjectures);
}

bool context_spend(HeapProver *prover, uint64_t steps) {
  prover->steps += steps;
  return !context_is_spent(prover);
}

bool context_is_spent(const HeapProver *prover) {
  return prover->steps > prover->step_limit;
}

uint64_t context_limit(HeapProver *prover, uint64_t steps) {
  uint64_t outer = prover->step_limit;
  prover->step_limit = MIN(outer, prover->steps + steps);
  return outer;
}

static void spend_on_solver(HeapProver *prover, uint64_t earlier_work) {
  uint64_t work = solver_work(prover->solver) - earlier_work;
  context_spend(prover, STEPS_FOR_A_QUESTION + work / SOLVER_WORK_FOR_A_STEP);
}

static Question *ask(HeapProver *prover, const Path *path, const Term *goal) {
  Question key = {path, goal, .effort = EFFORT_QUICK};
  Question *known = g_hash_table_lookup(prover->answers, &key);
  if (known)
    return known;
  uint64_t earlier_work = solver_work(prover->solver);
  key.answer = solver_knows(prover->solver, path, goal) ? ANSWER_PROVED : ANSWER_UNPROVED;
  spend_on_solver(prover, earlier_work);
  known = arena_copy(prover->arena, &key, sizeof key);
  g_hash_table_add(prover->answers, known);
  return known;
}

bool context_knows(HeapProver *prover, const Path *path, const Term *goal) {
  return term_is_true(goal) || ask(prover, path, goal)->answer == ANSWER_PROVED;
}

Answer context_insist(HeapProver *prover, const Path *path, const Term *goal) {
  Question *question = ask(prover, path, goal);
  if (question->answer != ANSWER_PROVED && question->effort == EFFORT_QUICK) {
    question->effort = EFFORT_FULL;
    question->answer = solver_prove(prover->solver, path, goal, EFFORT_FULL);
  }
  return question->answer;
}

bool context_find_model(HeapProver *prover, const Path *path) {
  uint64_t earlier_work = solver_work(prover->solver);
  Answer answer =
      solver_prove(prover->solver, path, term_boolean(prover->terms, false), EFFORT_QUICK);
  spend_on_solver(prover, earlier_work);
  return answer == ANSWER_REFUTED;
}

LayoutSet context_layout_bit(HeapProver *prover, const Layout *layout) {
  uint32_t at = 0;
  while (at < prover->layouts.count && prover->layouts.items[at] != layout)
    at++;
  if (at == prover->layouts.count)
    LIST_PUSH(prover->arena, &prover->layouts, layout);
  return at < 64 ? (LayoutSet)1 << at : 0;
}

static void set_openness(HeapProver *prover, const Term *term, Openness openness) {
  guint known = prover->openness->len;
  if (term->id >= known) {
    g_byte_array_set_size(prover->openness, 2 * (term->id + 1));
    memset(prover->openness->data + known, OPENNESS_UNSEEN, prover->openness->len - known);
  }
  prover->openness->data[term->id] = openness;
}

TermList context_rigid_copies(HeapProver *prover, TermList models) {
  TermList copies = {ARENA_ARRAY(prover->arena, const Term *, models.count), models.count};
  LIST_EACH (model, models) {
    copies.items[model_index] =
        term_variable(prover->terms, model->symbol->name, model->sort, RANGE_ALL);
  }
  return copies;
}

TermList context_open_copies(HeapProver *prover, TermList models) {
  TermList copies = context_rigid_copies(prover, models);
  LIST_EACH (copy, copies)
    set_openness(prover, copy, OPENNESS_OPEN);
  return copies;
}

const Term *context_numbered(HeapProver *prover, Sort sort, uint32_t number) {
  TermList *pool = &prover->numbered[sort];
  while (pool->count <= number) {
    const char *name = arena_format(prover->arena, "%c%u", "bnpfds"[sort], pool -> count);
    LIST_PUSH(prover->arena, pool, term_variable(prover->terms, name, sort, RANGE_ALL));
  }
  return pool->items[number];
}

bool context_is_ground(HeapProver *prover, const Term *term) {
  if (term->id < prover->openness->len && prover->openness->data[term->id] != OPENNESS_UNSEEN)
    return prover->openness->data[term->id] == OPENNESS_GROUND;
  bool is_ground = true;
  LIST_EACH (operand, term->operands)
    is_ground = is_ground && context_is_ground(prover, operand);
  set_openness(prover, term, is_ground ? OPENNESS_GROUND : OPENNESS_OPEN);
  return is_ground;
}

void context_collect_open(HeapProver *prover, Arena *arena, const Term *term, TermList *found) {
  if (context_is_ground(prover, term))
    return;
  if (term_is_variable(term) && terms_find(*found, term) < 0)
    LIST_PUSH(arena, found, term);
  LIST_EACH (operand, term->operands)
    context_collect_open(prover, arena, operand, found);
}
