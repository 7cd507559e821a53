#include "front/java/syntax/contract_words.h"

#include <string.h>

static const ClauseWord CLAUSE_WORDS[] = {
    {"requires pre requires_free", AST_CLAUSE_REQUIRES, PLACE_CODE},
    {"ensures post ensures_free ensures_redundantly post_redundantly", AST_CLAUSE_ENSURES,
     PLACE_CODE},
    {"signals exsures signals_redundantly exsures_redundantly", AST_CLAUSE_SIGNALS, PLACE_CODE},
    {"signals_only", AST_CLAUSE_SIGNALS_ONLY, PLACE_CODE},
    {"exits", AST_CLAUSE_EXITS, PLACE_CODE},
    {"assignable assigns assigning modifies modifiable modifying writes writable writing "
     "assignable_free assigns_free modifies_free modifiable_free",
     AST_CLAUSE_ASSIGNABLE, PLACE_CASE},
    {"loop_assignable loop_assigns loop_modifies loop_modifiable loop_writes",
     AST_CLAUSE_ASSIGNABLE, PLACE_LOOP},
    {"accessible reads", AST_CLAUSE_ACCESSIBLE, PLACE_CODE | PLACE_CLASS},
    {"decreases decreasing measured_by loop_decreases loop_variant", AST_CLAUSE_DECREASES,
     PLACE_CASE},
    {"diverges", AST_CLAUSE_DIVERGES, PLACE_CODE},
    {"guarantees", AST_CLAUSE_GUARANTEES, PLACE_CODE},
    {"calls", AST_CLAUSE_CALLS, PLACE_METHOD},
    {"retains", AST_CLAUSE_RETAINS, PLACE_METHOD},
    {"covers", AST_CLAUSE_COVERS, PLACE_METHOD},
    {"unsafe", AST_CLAUSE_UNSAFE, PLACE_METHOD},
    {"breaks", AST_CLAUSE_BREAKS, PLACE_STATEMENT},
    {"continues", AST_CLAUSE_CONTINUES, PLACE_STATEMENT},
    {"returns", AST_CLAUSE_RETURNS, PLACE_STATEMENT},
    {"loop_invariant maintaining maintains loop_invariant_redundantly maintaining_redundantly "
     "loop_invariant_free maintaining_free",
     AST_CLAUSE_LOOP_INVARIANT, PLACE_LOOP},
    {"invariant invariant_redundantly invariant_free", AST_CLAUSE_INVARIANT, PLACE_CLASS},
    {"initially", AST_CLAUSE_INITIALLY, PLACE_CLASS},
    {"constraint constraint_redundantly", AST_CLAUSE_CONSTRAINT, PLACE_CLASS},
    {"represents", AST_CLAUSE_REPRESENTS, PLACE_CLASS},
    {"assert assert_redundantly", AST_CLAUSE_ASSERT, PLACE_BODY},
    {"assume", AST_CLAUSE_ASSUME, PLACE_BODY},
    {"set", AST_CLAUSE_SET, PLACE_BODY},
    {"old forall when working_space duration captures callable determines loop_determines "
     "separates loop_separates respects declassifies merge_params recommends "
     "requires_redundantly pre_redundantly "
     "signals_only_redundantly assignable_redundantly modifies_redundantly modifiable_redundantly "
     "accessible_redundantly diverges_redundantly measured_by_redundantly decreases_redundantly "
     "decreasing_redundantly breaks_redundantly continues_redundantly returns_redundantly "
     "when_redundantly working_space_redundantly duration_redundantly captures_redundantly "
     "callable_redundantly",
     AST_CLAUSE_UNSUPPORTED, PLACE_CASE},
    {"axiom represents_redundantly "
     "in in_redundantly maps maps_redundantly monitors_for readable initializer static_initializer "
     "depends",
     AST_CLAUSE_UNSUPPORTED, PLACE_CLASS},
    {"unreachable debug hence_by hence_by_redundantly assume_redundantly merge_point merge_proc "
     "havoc show check use_lemma nowarn",
     AST_CLAUSE_UNSUPPORTED, PLACE_BODY},
};

static const char *const BEHAVIOUR_WORDS[] = {
    [AST_BEHAVIOUR_ANY] = "behavior behaviour",
    [AST_BEHAVIOUR_NORMAL] = "normal_behavior normal_behaviour model_behavior model_behaviour",
    [AST_BEHAVIOUR_EXCEPTIONAL] = "exceptional_behavior exceptional_behaviour",
    [AST_BEHAVIOUR_BREAK] = "break_behavior break_behaviour",
    [AST_BEHAVIOUR_CONTINUE] = "continue_behavior continue_behaviour",
    [AST_BEHAVIOUR_RETURN] = "return_behavior return_behaviour",
};

static const ModifierWord MODIFIER_WORDS[] = {
    {"pure spec_pure", AST_PURE},
    {"strictly_pure", AST_PURE | AST_STRICTLY_PURE},
    {"helper", AST_HELPER},
    {"two_state", AST_TWO_STATE},
    {"non_null", AST_NON_NULL},
    {"closer", AST_CLOSER},
    {"nullable", AST_NULLABLE},
    {"non_null_by_default", AST_NON_NULL_BY_DEFAULT},
    {"nullable_by_default", AST_NULLABLE_BY_DEFAULT},
    {"spec_public", AST_SPEC_PUBLIC},
    {"spec_protected", AST_SPEC_PROTECTED},
    {"ghost", AST_GHOST},
    {"model", AST_MODEL},
    {"instance", AST_INSTANCE},
    {"needs_no_closing", AST_NEEDS_NO_CLOSING},
    {"wrapped", AST_WRAPPED},
    {"counted", AST_COUNTED},
    {"callback", AST_CALLBACK},
    {"inferred", AST_INFERRED},
    {"immutable", AST_IMMUTABLE},
    {"version", AST_VERSION},
    {"adds", AST_ADDS},
    {"replaces", AST_REPLACES},
    {"keyed", AST_KEYED},
    {"wrapped_on_return", AST_WRAPPED | AST_WRAPPED_ON_RETURN},
    {"hidden_step", AST_HIDDEN_STEP},
    /* These two ask for what is the case anyway. */
    {"spec_bigint_math code_java_math", 0},
    {"no_state spec_java_math spec_safe_math code_bigint_math code_safe_math peer rep "
     "readonly monitored uninitialized query secret extract code heap_free",
     0, .is_unsupported = true},
};

static const BackslashWord BACKSLASH_WORDS[] = {
    {"\\result", SHAPE_ATOM, true, AST_FORM_RESULT},
    {"\\exception", SHAPE_ATOM, true, AST_FORM_EXCEPTION},
    {"\\index \\count", SHAPE_ATOM, true, AST_FORM_INDEX},
    {"\\flow", SHAPE_ATOM, true, AST_FORM_FLOW},
    {"\\inv", SHAPE_ATOM, true, AST_FORM_INVARIANT_FOR},
    {"\\seq_empty", SHAPE_ATOM, true, AST_FORM_SEQ_EMPTY},
    {"\\nothing", SHAPE_ATOM, true, AST_FORM_NOTHING},
    {"\\strictly_nothing \\less_than_nothing", SHAPE_ATOM, true, AST_FORM_STRICTLY_NOTHING},
    {"\\everything", SHAPE_ATOM, true, AST_FORM_EVERYTHING},
    {"\\old \\before", SHAPE_FUNCTION, true, AST_FORM_OLD, 1},
    {"\\fresh", SHAPE_FUNCTION, true, AST_FORM_FRESH, ARITY_ANY},
    {"\\typeof", SHAPE_FUNCTION, true, AST_FORM_TYPEOF, 1},
    {"\\type", SHAPE_FUNCTION, true, AST_FORM_TYPE, 1},
    {"\\invariant_for", SHAPE_FUNCTION, true, AST_FORM_INVARIANT_FOR, 1},
    {"\\nonnullelements", SHAPE_FUNCTION, true, AST_FORM_NON_NULL_ELEMENTS, 1},
    {"\\valid", SHAPE_FUNCTION, true, AST_FORM_VALID, 3},
    {"\\initialised", SHAPE_FUNCTION, true, AST_FORM_INITIALISED, 2},
    {"\\aligned", SHAPE_FUNCTION, true, AST_FORM_ALIGNED, 3},
    {"\\allocated", SHAPE_FUNCTION, true, AST_FORM_ALLOCATED, 1},
    {"\\typed", SHAPE_FUNCTION, true, AST_FORM_TYPED, 3},
    {"\\seq_singleton", SHAPE_FUNCTION, true, AST_FORM_SEQ_SINGLETON, 1},
    {"\\seq_concat", SHAPE_FUNCTION, true, AST_FORM_SEQ_CONCAT, 2},
    {"\\seq_sub", SHAPE_FUNCTION, true, AST_FORM_SEQ_SUB, 3},
    {"\\seq_reverse", SHAPE_FUNCTION, true, AST_FORM_SEQ_REVERSE, 1},
    {"\\seq_upd \\seq_put", SHAPE_FUNCTION, true, AST_FORM_SEQ_UPDATE, 3},
    {"\\contains \\seq_contains", SHAPE_FUNCTION, true, AST_FORM_SEQ_CONTAINS, 2},
    {"\\array2seq \\dl_array2seq", SHAPE_FUNCTION, true, AST_FORM_SEQ_OF_ARRAY, 1},
    {"\\empty", SHAPE_ATOM, true, AST_FORM_SET_UNION},
    {"\\singleton", SHAPE_FUNCTION, true, AST_FORM_LOCATIONS, 1},
    {"\\set_union \\storeref", SHAPE_FUNCTION, true, AST_FORM_SET_UNION, ARITY_ANY},
    {"\\all_fields", SHAPE_FUNCTION, true, AST_FORM_ALL_FIELDS, 1},
    {"\\intersect", SHAPE_FUNCTION, true, AST_FORM_SET_INTERSECT, 2},
    {"\\set_minus", SHAPE_FUNCTION, true, AST_FORM_SET_MINUS, 2},
    {"\\subset", SHAPE_FUNCTION, true, AST_FORM_SUBSET, 2},
    {"\\disjoint", SHAPE_FUNCTION, true, AST_FORM_DISJOINT, ARITY_ANY},
    {"\\new_elems_fresh", SHAPE_FUNCTION, true, AST_FORM_NEW_ELEMS_FRESH, 1},
    {"\\forall", SHAPE_QUANTIFIER, true, AST_FORM_FORALL},
    {"\\exists", SHAPE_QUANTIFIER, true, AST_FORM_EXISTS},
    {"\\sum \\bsum \\num_of", SHAPE_QUANTIFIER, true, AST_FORM_SUM},
    {"\\product", SHAPE_QUANTIFIER, true, AST_FORM_PRODUCT},
    {"\\min", SHAPE_QUANTIFIER, true, AST_FORM_MIN},
    {"\\max", SHAPE_QUANTIFIER, true, AST_FORM_MAX},
    {"\\seq_def", SHAPE_QUANTIFIER, true, AST_FORM_SEQ_DEF},
    {"\\infinite_union", SHAPE_QUANTIFIER, true, AST_FORM_INFINITE_UNION},
    {"\\bigint", SHAPE_TYPE, true, .type = AST_TYPE_BIGINT},
    {"\\seq", SHAPE_TYPE, true, AST_FORM_SEQ_LITERAL, .type = AST_TYPE_SEQ},
    {"\\locset", SHAPE_TYPE, true, AST_FORM_LOCATIONS, .type = AST_TYPE_LOCSET},
    {"\\TYPE", SHAPE_TYPE, true, .type = AST_TYPE_TYPE},
    {"\\real \\map \\set \\free \\string \\array \\range \\datagroup", SHAPE_TYPE,
     .type = AST_TYPE_UNSUPPORTED},
    {"\\choose \\choosex \\let \\lblpos \\lblneg \\lbl \\locset_of", SHAPE_QUANTIFIER},
    {"\\such_that \\measured_by \\by \\into \\new_objects \\declassifies \\erases \\held "
     "\\escaped",
     SHAPE_INFIX},
    /* Whether or not arguments follow. */
    {"\\not_specified \\same \\pre \\past \\values \\all_objects \\reach \\reachLocs \\elemtype "
     "\\lockset \\is_initialized \\not_modified \\not_assigned \\only_accessed \\only_assigned "
     "\\only_called \\only_captured \\duration \\space \\working_space \\static_invariant_for "
     "\\invariant_free_for \\inv_free \\static_invariant_free_for \\seq_get \\seq_length "
     "\\seq_replace \\indexOf \\seq_2_map \\map_get \\map_empty \\map_update \\map_remove "
     "\\map_size \\map_override \\map_singleton \\in_domain \\is_finite \\domain_implies_created "
     "\\permission \\backup \\transient \\transactionUpdated \\object_creation \\created "
     "\\itself \\java_math \\safe_math \\bigint_math \\nowarn \\nowarn_op \\warn \\warn_op "
     "\\string_equal \\isarray \\erasure \\distinct \\key \\fp_abs \\fp_nan \\fp_nice "
     "\\fp_infinite \\fp_negative \\fp_positive \\fp_normal \\fp_subnormal \\fp_zero",
     SHAPE_ATOM},
};

/* Any function or predicate of KeY's own logic. */
static const char KEY_ESCAPE_PREFIX[] = "\\dl_";
static const BackslashWord KEY_ESCAPE = {KEY_ESCAPE_PREFIX, SHAPE_ATOM};

static const char OTHER_KEYWORDS[] =
    "also predicate lemma loop_contract implies_that for_example "
    "linearizable robust exclusive refining public protected private static";

/* These are common as names, and after the `@` of a comment that is no contract. */
static const char EVERYDAY_WORDS[] =
    "calls retains covers unsafe immutable version adds replaces keyed";

bool is_everyday_word(const char *word) {
  return word_among(word, EVERYDAY_WORDS);
}

bool word_among(const char *word, const char *words) {
  size_t length = strlen(word);
  for (const char *at = words; (at = strstr(at, word)); at++)
    if ((at == words || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
      return true;
  return false;
}

const ClauseWord *clause_word(const char *word) {
  for (size_t i = 0; i < G_N_ELEMENTS(CLAUSE_WORDS); i++)
    if (word_among(word, CLAUSE_WORDS[i].words))
      return &CLAUSE_WORDS[i];
  return NULL;
}

static const ClauseWord *clause_of_kind(AstClauseKind kind) {
  const ClauseWord *entry = CLAUSE_WORDS;
  while (entry->kind != kind)
    entry++;
  return entry;
}

ClausePlace clause_places(AstClauseKind kind) {
  return clause_of_kind(kind)->places;
}

const char *clause_keyword(Arena *arena, AstClauseKind kind) {
  const char *words = clause_of_kind(kind)->words;
  return arena_text(arena, words, strcspn(words, " "));
}

bool behaviour_word(const char *word, AstBehaviour *behaviour) {
  for (size_t i = 0; i < G_N_ELEMENTS(BEHAVIOUR_WORDS); i++) {
    if (word_among(word, BEHAVIOUR_WORDS[i])) {
      *behaviour = i;
      return true;
    }
  }
  return false;
}

const ModifierWord *modifier_word(const char *word) {
  for (size_t i = 0; i < G_N_ELEMENTS(MODIFIER_WORDS); i++)
    if (word_among(word, MODIFIER_WORDS[i].words))
      return &MODIFIER_WORDS[i];
  return NULL;
}

const BackslashWord *backslash_word(const char *word) {
  for (size_t i = 0; i < G_N_ELEMENTS(BACKSLASH_WORDS); i++)
    if (word_among(word, BACKSLASH_WORDS[i].words))
      return &BACKSLASH_WORDS[i];
  return g_str_has_prefix(word, KEY_ESCAPE_PREFIX) ? &KEY_ESCAPE : NULL;
}

bool is_contract_keyword(const char *word) {
  if (is_everyday_word(word))
    return false;
  AstBehaviour behaviour;
  return clause_word(word) || modifier_word(word) || behaviour_word(word, &behaviour) ||
         word_among(word, OTHER_KEYWORDS);
}
