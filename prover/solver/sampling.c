#include "prover/solver/sampling.h"

#include "prover/term/float_range.h"
#include "prover/term/term_table.h"

enum { MAX_SAMPLES = 400, MAX_EVALUATIONS = 40000 };

/* An edge of the sort or a constant of the question, or a neighbour of one. */
static Integer pick(GRand *random, Sort sort, TermList constants) {
  static const double USUAL[] = {0, 1, 0.1, 0.5, 3, 1e9};
  Range all = float_range_all(sort);
  gint32 choice = g_rand_int_range(random, -1, (gint32)(G_N_ELEMENTS(USUAL) + constants.count));
  Integer rank = all.high - 2; /* the largest finite value */
  if (choice >= (gint32)constants.count)
    rank = float_rank(sort, USUAL[choice - (gint32)constants.count]);
  else if (choice >= 0)
    rank = float_rank(sort, constants.items[choice]->real);
  rank += g_rand_boolean(random) ? g_rand_int_range(random, -1, 3) : 0;
  return range_clamp(all, g_rand_int_range(random, 0, 4) == 0 ? ~rank : rank);
}

bool sample_floats(TermTable *table, TermList facts, Model *model) {
  TermList parts = term_ground_parts(table, facts);
  TermList inputs = {0};
  TermList constants = {0};
  LIST_EACH (part, parts) {
    if (term_sort_is_float(part->sort) && (part->kind == TERM_APPLY || term_is_constant(part)))
      LIST_PUSH(table->arena, term_is_constant(part) ? &constants : &inputs, part);
  }
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  uint32_t samples = inputs.count > 0 ? MIN(MAX_SAMPLES, MAX_EVALUATIONS / parts.count) : 0;
  for (; samples > 0; samples--) {
    model_forget(model);
    LIST_EACH (input, inputs)
      model_choose(model, input, pick(random, input->sort, constants));
    if (model_fit(model, facts) == FIT_EXACT)
      return true;
  }
  model_forget(model);
  return false;
}
