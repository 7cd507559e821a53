/* The pure side of a match: open variables, their values, and the facts to be shown. */
#include "prover/heap/match/matcher.h"

static bool is_ground(Matcher *matcher, const Term *term) {
  return context_is_ground(matcher->prover, term);
}

static bool is_open_variable(Matcher *matcher, const Term *term) {
  return term_is_variable(term) && !is_ground(matcher, term);
}

const Term *match_resolve(Matcher *matcher, const Match *match, const Term *term) {
  if (is_ground(matcher, term))
    return term;
  if (term_is_variable(term)) {
    for (const Binding *binding = match->bindings; binding; binding = binding->older) {
      if (binding->variable == term)
        return match_resolve(matcher, match, binding->value);
    }
    return term;
  }
  TermList operands = LIST_COPY(matcher->arena, term->operands);
  bool has_changed = false;
  LIST_EACH (operand, term->operands) {
    operands.items[operand_index] = match_resolve(matcher, match, operand);
    has_changed |= operands.items[operand_index] != operand;
  }
  return has_changed ? term_rebuild(matcher->prover->terms, term, operands) : term;
}

Chunk match_resolve_chunk(Matcher *matcher, const Match *match, Chunk chunk) {
  chunk.arguments = LIST_COPY(matcher->arena, chunk.arguments);
  LIST_EACH (argument, chunk.arguments)
    chunk.arguments.items[argument_index] = match_resolve(matcher, match, argument);
  return chunk;
}

static void bind(Matcher *matcher, Match *match, const Term *variable, const Term *value) {
  Binding binding = {match->bindings, variable, value};
  match->bindings = arena_copy(matcher->arena, &binding, sizeof binding);
}

void match_oblige(Matcher *matcher, Match *match, Obligation obligation) {
  match->obligations.capacity = 0; /* other matches share the items */
  LIST_PUSH(matcher->arena, &match->obligations, obligation);
}

static bool bind_if_open(Matcher *matcher, Match *match, const Term *variable, const Term *value) {
  if (!is_open_variable(matcher, variable) ||
      (!is_ground(matcher, value) && term_mentions(matcher->prover->terms, value, variable)))
    return false;
  bind(matcher, match, variable, value);
  return true;
}

bool match_unify(Matcher *matcher, Match *match, const Term *left, const Term *right, Cause cause) {
  left = match_resolve(matcher, match, left);
  right = match_resolve(matcher, match, right);
  if (left == right || bind_if_open(matcher, match, left, right) ||
      bind_if_open(matcher, match, right, left))
    return true;
  bool is_reference = left->sort == SORT_REFERENCE;
  if (is_reference && aliases_are_equal(match->sequent->aliases, left, right))
    return true;
  if (is_reference && match->sequent->fragment != FRAGMENT_ANY)
    return false;
  bool is_choice = left->kind == TERM_IF || right->kind == TERM_IF;
  const Term *equal = term_equal(matcher->prover->terms, left, right);
  match_oblige(matcher, match,
               (Obligation){equal, arena_copy(matcher->arena, &cause, sizeof cause), equal,
                            is_reference && !is_choice});
  return true;
}

/* For `c * variable == rest` with a ground `rest`, the only value that can do; or NULL. */
static const Term *solve_by_division(Matcher *matcher, const Term *equation, const Term *variable) {
  TermTable *terms = matcher->prover->terms;
  if (equation->kind != TERM_EQUAL || equation->operands.items[0]->sort != SORT_INTEGER ||
      variable->sort != SORT_INTEGER)
    return NULL;
  const Term *gap = term_subtract(terms, equation->operands.items[0], equation->operands.items[1]);
  const Term *at_zero = term_substitute(terms, gap, TERMS(variable), TERMS(term_integer(terms, 0)));
  const Term *at_one = term_substitute(terms, gap, TERMS(variable), TERMS(term_integer(terms, 1)));
  const Term *slope = term_subtract(terms, at_zero, at_one);
  if (slope->kind != TERM_CONSTANT || slope->integer == 0 || !is_ground(matcher, at_zero))
    return NULL;
  const Term *value = term_divide(terms, at_zero, slope);
  const Term *line = term_subtract(terms, at_zero, term_multiply(terms, slope, variable));
  return line == gap ? value : NULL;
}

/* Binds a variable to the value that `fact` forces on it, if there is one. */
static bool solve(Matcher *matcher, Match *match, const Term *fact) {
  TermTable *terms = matcher->prover->terms;
  const Term *atom = fact->kind == TERM_NOT ? fact->operands.items[0] : fact;
  if (bind_if_open(matcher, match, atom, term_boolean(terms, atom == fact)))
    return true;
  if (fact->kind != TERM_EQUAL)
    return false;
  const Term *left = fact->operands.items[0];
  const Term *right = fact->operands.items[1];
  if (bind_if_open(matcher, match, left, right) || bind_if_open(matcher, match, right, left))
    return true;
  TermList open = {0};
  context_collect_open(matcher->prover, matcher->arena, fact, &open);
  LIST_EACH (variable, open) {
    const Term *value = term_solve(terms, fact, variable);
    value = value ? value : solve_by_division(matcher, fact, variable);
    if (value && bind_if_open(matcher, match, variable, value))
      return true;
  }
  return false;
}

bool match_propagate(Matcher *matcher, Match *match) {
  for (bool has_bound = match->obligations.count > 0; has_bound;) {
    has_bound = false;
    ObligationList queue = LIST_COPY(matcher->arena, match->obligations);
    match->obligations = (ObligationList){0};
    LIST_EACH (obligation, queue) {
      const Term *fact = obligation.fact = match_resolve(matcher, match, obligation.fact);
      for (uint32_t at = 0; fact->kind == TERM_AND && at < fact->operands.count; at++) {
        obligation.fact = fact->operands.items[at];
        LIST_PUSH(matcher->arena, &queue, obligation);
      }
      Truth truth = fact->kind == TERM_AND ? TRUTH_TRUE : sequent_glance(match->sequent, fact);
      if (truth == TRUTH_FALSE) {
        advice_refused(matcher, match, (ObligationList){&obligation, 1});
        return false;
      }
      if (truth == TRUTH_TRUE)
        continue;
      has_bound |= !is_ground(matcher, fact) && solve(matcher, match, fact);
      LIST_PUSH(matcher->arena, &match->obligations, obligation);
    }
  }
  return true;
}

/* A fact that the goal itself states is worth the solver's full effort. */
static bool is_shown(Matcher *matcher, const Match *match, const Term *fact, bool is_stated) {
  if (sequent_knows(matcher->prover, match->sequent, fact))
    return true;
  if (!is_stated || matcher->request.mode != MATCH_STRICT ||
      match->sequent->fragment != FRAGMENT_ANY)
    return false;
  Answer answer = context_insist(matcher->prover, match->sequent->path, fact);
  matcher->result.met_limit |= answer == ANSWER_UNKNOWN;
  return answer == ANSWER_PROVED;
}

/* A case is split off only on what the next match can recognise, and only if it can arise. */
static bool assume(Matcher *matcher, Match *match, Obligation obligation) {
  TermTable *terms = matcher->prover->terms;
  Literal literal;
  bool is_alias = literal_of(obligation.fact, &literal) && literal.is_equal;
  if (obligation.is_binding || (is_alias && match->sequent->fragment != FRAGMENT_ANY))
    return false;
  LIST_EACH (witness, match->witnesses) {
    if (term_mentions(terms, obligation.fact, witness))
      return false;
  }
  const Term *condition = term_and(terms, match->condition, obligation.fact);
  if (match->sequent->fragment != FRAGMENT_ALIASES &&
      sequent_knows(matcher->prover, match->sequent, term_not(terms, condition)))
    return false;
  match->condition = condition;
  return true;
}

static bool check_ground(Matcher *matcher, Match *match, ObligationList ground) {
  TermTable *terms = matcher->prover->terms;
  const Term *all = term_boolean(terms, true);
  bool is_stated = false;
  LIST_EACH (obligation, ground) {
    Literal literal;
    if (match->sequent->fragment == FRAGMENT_ALIASES && literal_of(obligation.fact, &literal))
      all = term_boolean(terms, false);
    all = term_and(terms, all, obligation.fact);
    is_stated |= obligation.cause->want.folds == 0 && obligation.cause->position == NO_POSITION;
  }
  if (!term_is_false(all) && is_shown(matcher, match, all, is_stated))
    return true;
  if (matcher->request.mode == MATCH_STRICT) {
    advice_refused(matcher, match, ground);
    return false;
  }
  LIST_EACH (obligation, ground) {
    if (!is_shown(matcher, match, obligation.fact, false) && !assume(matcher, match, obligation))
      return false;
  }
  return true;
}

/* An exploration looks at references only, and collects the differences that it needs. */
static bool check_exploring(Matcher *matcher, Match *match) {
  ObligationList kept = {0};
  LIST_EACH (obligation, match->obligations) {
    Literal literal;
    bool is_literal = literal_of(obligation.fact, &literal);
    if (is_literal && literal.is_equal)
      return false;
    if (is_literal || !is_ground(matcher, obligation.fact))
      LIST_PUSH(matcher->arena, &kept, obligation);
  }
  match->obligations = kept;
  return true;
}

static bool check_provisos(Matcher *matcher, Match *match) {
  ProvisoList waiting = {0};
  LIST_EACH (proviso, match->provisos) {
    proviso.exclusion.address = match_resolve(matcher, match, proviso.exclusion.address);
    if (!is_ground(matcher, proviso.exclusion.address)) {
      LIST_PUSH(matcher->arena, &waiting, proviso);
    } else if (!sequent_excludes(matcher->prover, match->sequent, proviso.position,
                                 proviso.exclusion)) {
      advice_proviso(matcher, match, proviso);
      return false;
    }
  }
  match->provisos = waiting;
  return true;
}

bool match_check(Matcher *matcher, Match *match) {
  if (matcher->request.mode == MATCH_EXPLORING)
    return check_exploring(matcher, match);
  ObligationList ground = {0};
  ObligationList waiting = {0};
  LIST_EACH (obligation, match->obligations)
    LIST_PUSH(matcher->arena, is_ground(matcher, obligation.fact) ? &ground : &waiting, obligation);
  match->obligations = waiting;
  return check_provisos(matcher, match) &&
         (ground.count == 0 || check_ground(matcher, match, ground));
}

/* The equation that holds where an inequality is only just met; or NULL. */
static const Term *boundary(TermTable *terms, const Term *fact) {
  const Term *atom = fact->kind == TERM_NOT ? fact->operands.items[0] : fact;
  if (atom->kind != TERM_LESS_EQUAL || atom->operands.items[0]->sort != SORT_INTEGER)
    return NULL;
  const Term *slack = term_integer(terms, atom != fact);
  return term_equal(terms, atom->operands.items[0],
                    term_add(terms, atom->operands.items[1], slack));
}

/* Tries the bounds that the obligations put on their variables, `tries` times in all. */
static bool choose_bounds(Matcher *matcher, Match *match, int *tries) {
  if (!match_propagate(matcher, match) || !match_check(matcher, match))
    return false;
  LIST_EACH (obligation, match->obligations) {
    const Term *equation = boundary(matcher->prover->terms, obligation.fact);
    Match chosen = *match;
    if (!equation || *tries <= 0 || !solve(matcher, &chosen, equation))
      continue;
    --*tries;
    if (choose_bounds(matcher, &chosen, tries)) {
      *match = chosen;
      return true;
    }
  }
  return match->obligations.count == 0;
}

/* Gives each open variable in `terms` a new rigid one as its value. Returns those. */
static TermList name_witnesses(Matcher *matcher, Match *match, TermList terms) {
  TermList open = {0};
  LIST_EACH (term, terms)
    context_collect_open(matcher->prover, matcher->arena, match_resolve(matcher, match, term),
                         &open);
  TermList witnesses = context_rigid_copies(matcher->prover, open);
  LIST_EACH (variable, open)
    bind(matcher, match, variable, witnesses.items[variable_index]);
  match->witnesses = terms_join(matcher->arena, match->witnesses, witnesses);
  return witnesses;
}

/* The last resort: the solver shows that values exist, and the path then describes them. */
static bool choose_by_solver(Matcher *matcher, Match *match) {
  HeapProver *prover = matcher->prover;
  const Term *all = term_boolean(prover->terms, true);
  LIST_EACH (obligation, match->obligations)
    all = term_and(prover->terms, all, obligation.fact);
  TermList witnesses = name_witnesses(matcher, match, TERMS(all));
  const Term *described = match_resolve(matcher, match, all);
  TermList bound = context_rigid_copies(prover, witnesses);
  const Term *body = term_substitute(prover->terms, described, witnesses, bound);
  if (!is_shown(matcher, match, term_exists(prover->terms, bound, body), true)) {
    advice_refused(matcher, match, match->obligations);
    return false;
  }
  Sequent informed = sequent_assume(prover, *match->sequent, described);
  match->sequent = arena_copy(matcher->arena, &informed, sizeof informed);
  match->obligations = (ObligationList){0};
  return true;
}

/* Quantifiers are dear. For the arguments of a rule, bounds that all failed are answer enough. */
static bool is_worth_a_quantifier(Matcher *matcher, const Match *match) {
  LIST_EACH (obligation, match->obligations) {
    if (!boundary(matcher->prover->terms, obligation.fact))
      return true;
  }
  return !match->suspended;
}

bool match_discharge(Matcher *matcher, Match *match, TermList terms) {
  enum { MOST_BOUNDS_TRIED = 12 };
  int tries = MOST_BOUNDS_TRIED;
  if (!match_propagate(matcher, match) || !match_check(matcher, match))
    return false;
  if (!choose_bounds(matcher, match, &tries) &&
      !(is_worth_a_quantifier(matcher, match) && choose_by_solver(matcher, match)))
    return false;
  name_witnesses(matcher, match, terms);
  return check_provisos(matcher, match) && match->provisos.count == 0;
}
