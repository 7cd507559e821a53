#include "prover/engine/call/coarse.h"

bool coarse_skips(const Proof *proof, const Method *method) {
  return proof->meter->is_coarse &&
         (method->access >= ACCESS_PROTECTED || method->origin != ORIGIN_GIVEN);
}

bool coarse_is_unbounded(const Proof *proof, TouchList touches) {
  return touches_cover(touches, (Touch){.field = &proof->analysis->unnamed, .parameter = -1});
}

typedef struct HandlerSearch {
  Flow thrown;
  bool is_caught;
} HandlerSearch;

static void find_handler(const Expr *expr, void *context) {
  HandlerSearch *search = context;
  if (expr->kind != EXPR_TRY)
    return;
  LIST_EACH (handler, expr->attempt.handlers)
    search->is_caught |=
        !handler.is_finally && flow_pattern_matches(&handler.pattern, search->thrown);
}

static bool may_catch_errors(const Proof *proof, const Frame *frame) {
  HandlerSearch search = {.thrown = {.kind = FLOW_EXCEPTION, .class = proof->program->error}};
  for (; frame && frame->method; frame = frame->caller)
    expr_walk(frame->method->body, find_handler, &search);
  return search.is_caught;
}

void coarse_note_call(Proof *proof, const Call *call, State state, const Behaviour *behaviour) {
  if (!proof->policy.may_turn_coarse || proof->meter->is_coarse ||
      !coarse_is_unbounded(proof, behaviour->on_throw))
    return;
  FlowSet errors = flow_set_subtree(proof->arena, proof->program->error);
  proof->meter->is_coarse = flow_set_is_subset(errors, behaviour->thrown) &&
                            !may_catch_errors(proof, call->frame) &&
                            state_is_feasible(proof, state);
}
