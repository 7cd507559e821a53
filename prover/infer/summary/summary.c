#include "prover/infer/summary/summary.h"

#include "prover/analysis/effects.h"
#include "prover/infer/summary/exchange.h"
#include "prover/infer/summary/summarise.h"

enum { MAX_ROUNDS = 8 };

/* A method of a group, and what its recursive calls are taken to do so far. */
typedef struct Member {
  const Method *method;
  Behaviour *summary; /* NULL once it has turned out to have none */
} Member;

struct SummaryGroup {
  LIST(Member) members; /* first the one that was asked about, then its peers as they are met */
  bool is_recursive;
};

/* A new member starts from the least summary: a call that never ends. */
static const Behaviour *summary_so_far(Verifier *verifier, SummaryGroup *group,
                                       const Method *method) {
  LIST_EACH (member, group->members) {
    if (member.method == method)
      return member.summary;
  }
  Behaviour *least = arena_copy(verifier->arena, &BEHAVIOUR_LEAST, sizeof(Behaviour));
  LIST_PUSH(verifier->arena, &group->members, (Member){method, least});
  return least;
}

/* Runs the body of each member, and adds what that assumes to `notes`. Returns whether a summary
 * has changed. */
static bool run_round(Verifier *verifier, SummaryGroup *group, Result *notes) {
  bool has_changed = false;
  for (uint32_t index = 0; index < group->members.count; index++) {
    Member member = group->members.items[index];
    if (!member.summary)
      continue;
    const Behaviour *seen = summarise_method(verifier, member.method, group);
    if (!seen) {
      group->members.items[index].summary = NULL;
      return true;
    }
    has_changed |= behaviour_join(verifier->arena, member.summary, seen);
    assumptions_add_all(verifier->arena, &notes->assumes, seen->assumes);
  }
  return has_changed;
}

/*    for each m of the group:   calls within it by S  |-  body(m) does no more than S(m)
 *   --------------------------------------------------------------------------------------- FIX
 *    for each m of the group:   a call of m that ends does no more than S(m)
 */
static const Behaviour *find_fixed_point(Verifier *verifier, const Method *method) {
  SummaryGroup group = {0};
  summary_so_far(verifier, &group, method);
  Result notes = {0};
  for (unsigned round = 0; round < MAX_ROUNDS; round++) {
    bool has_changed = run_round(verifier, &group, &notes);
    Behaviour *summary = group.members.items[0].summary;
    if (!summary)
      break;
    if (!has_changed || !group.is_recursive) {
      summary->assumes = notes.assumes;
      return summary;
    }
  }
  return NULL;
}

/* The ledger has no record of one that another worker has made. */
static const Behaviour *take_or_make(Verifier *verifier, const Method *method) {
  const Behaviour *summary = NULL;
  if (verifier->exchange && exchange_take(verifier->exchange, verifier->arena, method, &summary))
    return summary;
  ledger_open(verifier->analysis->ledger, DEPENDS_ON_SUMMARY, method);
  summary = find_fixed_point(verifier, method);
  if (verifier->exchange)
    exchange_offer(verifier->exchange, method, summary);
  ledger_close(verifier->analysis->ledger);
  return summary;
}

const Behaviour *summary_of(Verifier *verifier, const Method *method) {
  ledger_note(verifier->analysis->ledger, DEPENDS_ON_SUMMARY, method);
  void *summary = NULL;
  if (!g_hash_table_lookup_extended(verifier->summaries, method, NULL, &summary)) {
    summary = (void *)take_or_make(verifier, method);
    g_hash_table_insert(verifier->summaries, (void *)method, summary);
  }
  return summary;
}

const Behaviour *summary_for(Proof *proof, const Method *method) {
  CallOrder order =
      proof->policy.group ? call_graph_order(proof->analysis, proof->method, method) : ORDER_BELOW;
  if (order != ORDER_PEER)
    return order == ORDER_BELOW ? summary_of(proof->verifier, method) : NULL;
  proof->policy.group->is_recursive = true;
  return summary_so_far(proof->verifier, proof->policy.group, method);
}
