/* Evaluation searches for a derivation, depth first. The variables of each case that it
 * enters live in a frame; a parameter stands for its argument in the caller's frame. */
#include "prover/heap/model/model.h"

#include <glib.h>

enum { MOST_STEPS = 20000, MOST_DEPTH = 1500, MOST_IDLE_UNFOLDINGS = 24 };

typedef struct Frame Frame;

typedef struct Slot {
  const Term *variable;
  const Term *argument; /* of a parameter, in the frame `caller` */
  Frame *caller;
  bool is_known;
  Integer value;
  const Term *unknown; /* stands for it before the solver */
} Slot;

struct Frame {
  Frame *outer; /* has the free variables */
  LIST(Slot) slots;
};

/* That `term` has `value`; or, if there is a chunk, that this is found in the heap. */
typedef struct Task {
  Frame *frame;
  const Chunk *chunk;
  const Term *term;
  Integer value;
} Task;

typedef LIST(Task) TaskList;

typedef struct Run {
  Evaluator *evaluator;
  const Model *model;
  Arena *arena;
  bool is_exact;
  bool *is_used; /* by cell */
  uint32_t used;
  LIST(Slot *) trail; /* the slots that have been given values, to be undone in reverse */
  uint64_t last_step;
  uint32_t depth;
  bool is_cut_off;
} Run;

/* `constant + factor * slot`, with no slot if the value is known. */
typedef struct Value {
  bool is_opaque; /* it has no such form */
  Integer constant;
  Integer factor;
  Slot *slot;
} Value;

static Slot *find_slot(Frame *frame, const Term *variable) {
  for (; frame; frame = frame->outer) {
    for (uint32_t at = 0; at < frame->slots.count; at++) {
      if (frame->slots.items[at].variable == variable)
        return &frame->slots.items[at];
    }
  }
  return NULL;
}

static bool is_known(Value value) {
  return !value.is_opaque && !value.slot;
}

/* `left + scale * right` */
static Value combine(Value left, Integer scale, Value right) {
  Value sum = {left.is_opaque || right.is_opaque ||
               (left.slot && right.slot && left.slot != right.slot)};
  sum.is_opaque |= __builtin_mul_overflow(scale, right.constant, &right.constant) ||
                   __builtin_mul_overflow(scale, right.factor, &right.factor) ||
                   __builtin_add_overflow(left.constant, right.constant, &sum.constant) ||
                   __builtin_add_overflow(left.factor, right.factor, &sum.factor);
  sum.slot = sum.factor == 0 ? NULL : left.slot ? left.slot : right.slot;
  return sum;
}

static Value evaluate(Frame *frame, const Term *term);

static Value evaluate_variable(Frame *frame, const Term *term) {
  Slot *slot = find_slot(frame, term);
  if (!slot)
    return (Value){.is_opaque = true};
  if (slot->argument)
    return evaluate(slot->caller, slot->argument);
  return slot->is_known ? (Value){.constant = slot->value} : (Value){.factor = 1, .slot = slot};
}

static Value evaluate_difference(Frame *frame, const Term *term) {
  return combine(evaluate(frame, term->operands.items[0]), -1,
                 evaluate(frame, term->operands.items[1]));
}

/* Only what is common is evaluated here. The rest is left to the solver. */
static Value evaluate(Frame *frame, const Term *term) {
  Value opaque = {.is_opaque = true};
  if (term->sort != SORT_BOOLEAN && term->sort != SORT_INTEGER && term->sort != SORT_REFERENCE)
    return opaque;
  if (term->kind == TERM_CONSTANT)
    return (Value){.constant = term->integer};
  if (term_is_variable(term))
    return evaluate_variable(frame, term);
  if (term->kind == TERM_NOT)
    return combine((Value){.constant = 1}, -1, evaluate(frame, term->operands.items[0]));
  if (term->kind == TERM_EQUAL || term->kind == TERM_LESS_EQUAL) {
    Value gap = evaluate_difference(frame, term);
    bool holds = term->kind == TERM_EQUAL ? gap.constant == 0 : gap.constant <= 0;
    return is_known(gap) ? (Value){.constant = holds} : opaque;
  }
  if (term->kind == TERM_ADD) {
    Value sum = {0};
    LIST_EACH (operand, term->operands)
      sum = combine(sum, 1, evaluate(frame, operand));
    return sum;
  }
  if (term->kind != TERM_MULTIPLY || term->operands.count != 2)
    return opaque;
  Value left = evaluate(frame, term->operands.items[0]);
  Value right = evaluate(frame, term->operands.items[1]);
  if (!is_known(left) && !is_known(right))
    return opaque;
  return is_known(left) ? combine((Value){0}, left.constant, right)
                        : combine((Value){0}, right.constant, left);
}

typedef enum { PROGRESS_DONE, PROGRESS_FAILED, PROGRESS_WAITING } Progress;

/* Checks a task on a value, or gives its one unknown the only value that can meet it. */
static Progress constrain(Run *run, Task task) {
  bool is_equation = task.term->kind == TERM_EQUAL && task.value == 1;
  Value gap = is_equation
                  ? evaluate_difference(task.frame, task.term)
                  : combine(evaluate(task.frame, task.term), -1, (Value){.constant = task.value});
  if (gap.is_opaque)
    return PROGRESS_WAITING;
  if (!gap.slot)
    return gap.constant == 0 ? PROGRESS_DONE : PROGRESS_FAILED;
  if (gap.constant % gap.factor != 0)
    return PROGRESS_FAILED;
  gap.slot->is_known = true;
  gap.slot->value = -(gap.constant / gap.factor);
  LIST_PUSH(run->arena, &run->trail, gap.slot);
  return PROGRESS_DONE;
}

static bool propagate(Run *run, TaskList *tasks) {
  for (uint32_t before = UINT32_MAX; before != run->trail.count;) {
    before = run->trail.count;
    uint32_t kept = 0;
    LIST_EACH (task, *tasks) {
      Progress progress = task.chunk ? PROGRESS_WAITING : constrain(run, task);
      if (progress == PROGRESS_FAILED)
        return false;
      if (progress == PROGRESS_WAITING)
        tasks->items[kept++] = task;
    }
    tasks->count = kept;
  }
  return true;
}

const Term *model_constant(TermTable *terms, Sort sort, Integer value) {
  if (sort == SORT_BOOLEAN)
    return term_boolean(terms, value != 0);
  return sort == SORT_REFERENCE ? term_reference(terms, value) : term_integer(terms, value);
}

/* `term` with all that is known put in; NULL if the model does not give it a meaning. */
static const Term *reify(Run *run, Frame *frame, const Term *term) {
  TermTable *terms = run->evaluator->terms;
  Slot *slot = term_is_variable(term) ? find_slot(frame, term) : NULL;
  if (slot && slot->argument)
    return reify(run, slot->caller, slot->argument);
  if (slot && slot->is_known)
    return model_constant(terms, term->sort, slot->value);
  if (slot && !slot->unknown)
    slot->unknown = term_variable(terms, term->symbol->name, term->sort, RANGE_ALL);
  if (slot || term->kind == TERM_APPLY || term->kind == TERM_FORALL)
    return slot ? slot->unknown : NULL;
  TermList operands = LIST_COPY(run->arena, term->operands);
  LIST_EACH (operand, term->operands) {
    operands.items[operand_index] = reify(run, frame, operand);
    if (!operands.items[operand_index])
      return NULL;
  }
  return operands.count > 0 ? term_rebuild(terms, term, operands) : term;
}

/* Can the unknowns that are left take values that meet `tasks`? */
static bool is_satisfiable(Run *run, TaskList tasks) {
  enum { STEPS_FOR_THE_SOLVER = 500 };
  TermTable *terms = run->evaluator->terms;
  const Term *all = term_boolean(terms, true);
  LIST_EACH (task, tasks) {
    const Term *term = reify(run, task.frame, task.term);
    run->is_cut_off |= !term;
    if (!term)
      return false;
    all = term_and(terms, all,
                   term_equal(terms, term, model_constant(terms, term->sort, task.value)));
  }
  if (all->kind == TERM_CONSTANT)
    return term_is_true(all);
  run->evaluator->steps += STEPS_FOR_THE_SOLVER;
  Answer answer = solver_prove(run->evaluator->solver, NULL, term_not(terms, all), EFFORT_QUICK);
  run->is_cut_off |= answer != ANSWER_PROVED && answer != ANSWER_REFUTED;
  return answer == ANSWER_REFUTED;
}

/* Cells first, and those first whose first argument is known. Returns -1 if no chunk is left. */
static int choose_task(TaskList tasks) {
  int chosen = -1;
  int best = -1;
  LIST_EACH (task, tasks) {
    if (!task.chunk)
      continue;
    TermList arguments = task.chunk->arguments;
    int merit = 2 * (task.chunk->layout != NULL) +
                (arguments.count == 0 || is_known(evaluate(task.frame, arguments.items[0])));
    if (merit >= best) {
      best = merit;
      chosen = (int)task_index;
    }
  }
  return chosen;
}

static bool derive(Run *run, TaskList tasks, uint32_t idle);

static bool derive_cell(Run *run, TaskList others, Task task) {
  Value address = evaluate(task.frame, task.chunk->arguments.items[0]);
  LIST_EACH (cell, run->model->cells) {
    if (run->is_used[cell_index] || cell.layout != task.chunk->layout ||
        (is_known(address) && address.constant != cell.contents.items[0]))
      continue;
    TaskList tasks = LIST_COPY(run->arena, others);
    LIST_EACH (argument, task.chunk->arguments)
      LIST_PUSH(run->arena, &tasks,
                (Task){task.frame, NULL, argument, cell.contents.items[argument_index]});
    run->is_used[cell_index] = true;
    run->used++;
    bool is_derived = derive(run, tasks, 0);
    run->is_used[cell_index] = false;
    run->used--;
    if (is_derived)
      return true;
  }
  return false;
}

static bool derive_heap(Run *run, TaskList others, Frame *frame, const SymbolicHeap *heap,
                        uint32_t idle) {
  TaskList tasks = LIST_COPY(run->arena, others);
  LIST_EACH (existential, heap->existentials)
    LIST_PUSH(run->arena, &frame->slots, (Slot){existential});
  LIST_EACH (conjunct, heap->pure) {
    TermList facts =
        conjunct.fact->kind == TERM_AND ? conjunct.fact->operands : TERMS(conjunct.fact);
    LIST_EACH (fact, facts)
      LIST_PUSH(run->arena, &tasks, (Task){frame, NULL, fact, 1});
  }
  for (uint32_t at = heap->chunks.count; at-- > 0;)
    LIST_PUSH(run->arena, &tasks, (Task){frame, &heap->chunks.items[at]});
  return derive(run, tasks, idle);
}

/* An argument that is known is passed as a value, which keeps chains of frames short. */
static Slot parameter_slot(const Term *parameter, Frame *caller, const Term *argument) {
  Value value = evaluate(caller, argument);
  return is_known(value) ? (Slot){parameter, .is_known = true, value.constant}
                         : (Slot){parameter, argument, caller};
}

static bool derive_instance(Run *run, TaskList others, Task task, uint32_t idle) {
  const Definition *definition = task.chunk->definition;
  Frame *free_variables = task.frame->outer;
  for (uint32_t at = 0; at < definition->cases.count; at++) {
    Frame *frame = ARENA_NEW(run->arena, Frame);
    frame->outer = free_variables;
    LIST_EACH (parameter, definition->parameters)
      LIST_PUSH(
          run->arena, &frame->slots,
          parameter_slot(parameter, task.frame, task.chunk->arguments.items[parameter_index]));
    const SymbolicHeap *body = &definition->cases.items[at];
    if (derive_heap(run, others, frame, body, body->chunks.count > 0 ? idle + 1 : idle))
      return true;
  }
  return false;
}

static bool derive_next(Run *run, TaskList tasks, uint32_t idle) {
  int chosen = choose_task(tasks);
  if (chosen < 0)
    return (!run->is_exact || run->used == run->model->cells.count) && is_satisfiable(run, tasks);
  Task task = tasks.items[chosen];
  tasks.count--;
  memmove(&tasks.items[chosen], &tasks.items[chosen + 1],
          (tasks.count - (uint32_t)chosen) * sizeof task);
  return task.chunk->layout ? derive_cell(run, tasks, task)
                            : derive_instance(run, tasks, task, idle);
}

/* `tasks` are this call's own. `idle` counts the unfoldings since a cell was last used. */
static bool derive(Run *run, TaskList tasks, uint32_t idle) {
  if (++run->evaluator->steps > run->last_step || run->depth == MOST_DEPTH ||
      idle > MOST_IDLE_UNFOLDINGS) {
    run->is_cut_off = true;
    return false;
  }
  uint32_t known = run->trail.count;
  run->depth++;
  bool is_derived = propagate(run, &tasks) && derive_next(run, tasks, idle);
  run->depth--;
  while (run->trail.count > known)
    run->trail.items[--run->trail.count]->is_known = false;
  return is_derived;
}

bool model_is_well_formed(const Model *model) {
  LIST_EACH (cell, model->cells) {
    LIST_EACH (other, model->cells) {
      bool clashes = other_index < cell_index && other.layout == cell.layout &&
                     other.contents.items[0] == cell.contents.items[0];
      if (clashes || cell.contents.items[0] == 0)
        return false;
    }
  }
  return true;
}

Evaluation model_evaluate(Evaluator *evaluator, const Model *model, Disjunction formula,
                          bool is_exact) {
  Run run = {evaluator, model, arena_new(), is_exact, .last_step = evaluator->steps + MOST_STEPS};
  run.is_used = ARENA_ARRAY(run.arena, bool, model->cells.count);
  Frame free_variables = {0};
  LIST_EACH (variable, model->variables)
    LIST_PUSH(run.arena, &free_variables.slots,
              (Slot){variable, .is_known = true, model->values.items[variable_index]});
  bool holds = false;
  for (uint32_t at = 0; at < formula.count && !holds; at++) {
    Frame frame = {&free_variables};
    holds = derive_heap(&run, (TaskList){0}, &frame, &formula.items[at], 0);
  }
  arena_free(run.arena);
  if (holds)
    return EVALUATION_TRUE;
  return run.is_cut_off ? EVALUATION_UNDECIDED : EVALUATION_FALSE;
}
