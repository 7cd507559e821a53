/* scenario.h: one try. It is a sentence of the catalogue's grammar, and a script for stand-ins. */
#pragma once

#include "front/witness/scenario/catalogue.h"

typedef struct Choice {
  const Need *need;
  uint32_t way;
  struct Choice *parts; /* one for each hole of the way */
} Choice;

/* The arguments of WitnessStage.script, in order. Zero is the plainest value of each. */
typedef enum {
  SCRIPT_FAILING_CALL,
  SCRIPT_KEEPS_FAILING,
  SCRIPT_UNCHECKED,
  SCRIPT_HAS_DATA
} ScriptPart;

enum { SCRIPT_LENGTH = SCRIPT_HAS_DATA + 1 };

typedef struct Scenario {
  int32_t script[SCRIPT_LENGTH];
  Choice receiver; /* zeroed if the catalogue has none */
  LIST(Choice) preparations;
  Choice call;
} Scenario;

typedef LIST(int32_t) NumberList;

/* With `allows_null` unset, null is chosen only where nothing else can be. */
Scenario scenario_draw(Arena *arena, const Catalogue *catalogue, GRand *random, bool allows_null);

/* Its choices in the order in which the harness asks for them (see program_text.h). */
NumberList scenario_numbers(Arena *arena, const Scenario *scenario);

/* Makes the scenario shorter and plainer, as far as `still_fails` allows. */
void scenario_shrink(Arena *arena, Scenario *scenario,
                     bool (*still_fails)(const Scenario *, void *), void *context);

const Way *choice_way(const Choice *choice);
const char *choice_text(Arena *arena, const Choice *choice);

/* The text of `way` with `fillings` in its holes. */
const char *way_text(Arena *arena, const Way *way, TextList fillings);
