#include "front/witness/scenario/scenario.h"

#include <string.h>

enum {
  DEEPEST_CHOICE = 4,
  MOST_PREPARATIONS = 4,
  LATEST_FAILURE = 6,
  /* One preparation in so many is repeated, up to so many times, to fill what has a capacity. */
  REPEAT_ODDS = 8,
  MOST_REPEATS = 33,
};

const Way *choice_way(const Choice *choice) {
  return &choice->need->ways.items[choice->way];
}

const char *way_text(Arena *arena, const Way *way, TextList fillings) {
  g_autoptr(GString) text = g_string_new(way->text);
  LIST_EACH (filling, fillings)
    g_string_replace(text, HOLE, filling, 1);
  return arena_text(arena, text->str, text->len);
}

const char *choice_text(Arena *arena, const Choice *choice) {
  TextList fillings = {0};
  for (uint32_t index = 0; index < choice_way(choice)->holes.count; index++)
    LIST_PUSH(arena, &fillings, choice_text(arena, &choice->parts[index]));
  return way_text(arena, choice_way(choice), fillings);
}

/* Drawing */

typedef struct Dice {
  Arena *arena;
  GRand *random;
  bool allows_null;
} Dice;

static uint32_t below(Dice dice, uint32_t bound) {
  return (uint32_t)g_rand_int_range(dice.random, 0, (gint32)bound);
}

static uint32_t weight_of(Dice dice, Way way, uint32_t depth) {
  bool is_barred = way.is_null ? !dice.allows_null : way.holes.count > 0 && depth >= DEEPEST_CHOICE;
  return is_barred ? 0 : way.weight;
}

/* If all are barred it is the last, which for a reference is null. */
static uint32_t draw_way(Dice dice, const Need *need, uint32_t depth) {
  uint32_t total = 0;
  LIST_EACH (way, need->ways)
    total += weight_of(dice, way, depth);
  uint32_t left = total > 0 ? below(dice, total) : 0;
  LIST_EACH (way, need->ways) {
    if (left < weight_of(dice, way, depth))
      return way_index;
    left -= weight_of(dice, way, depth);
  }
  return need->ways.count - 1;
}

static Choice draw(Dice dice, const Need *need, uint32_t way, uint32_t depth) {
  NeedList holes = need->ways.items[way].holes;
  Choice choice = {need, way, ARENA_ARRAY(dice.arena, Choice, holes.count)};
  LIST_EACH (hole, holes)
    choice.parts[hole_index] = draw(dice, hole, draw_way(dice, hole, depth + 1), depth + 1);
  return choice;
}

Scenario scenario_draw(Arena *arena, const Catalogue *catalogue, GRand *random, bool allows_null) {
  Dice dice = {arena, random, allows_null};
  Scenario scenario = {0};
  scenario.script[SCRIPT_FAILING_CALL] = (int32_t)below(dice, below(dice, LATEST_FAILURE) + 2);
  for (int part = SCRIPT_KEEPS_FAILING; part < SCRIPT_LENGTH; part++)
    scenario.script[part] = (int32_t)below(dice, 2);
  const Need *receiver = catalogue->receiver;
  if (receiver)
    scenario.receiver =
        draw(dice, receiver, draw_way((Dice){arena, random, false}, receiver, 0), 0);
  const Need *preparation = catalogue->preparation;
  uint32_t count = preparation->ways.count > 0 ? below(dice, MOST_PREPARATIONS + 1) : 0;
  /* A static method seldom depends on earlier calls. */
  if (!receiver && below(dice, 2) == 0)
    count = 0;
  for (uint32_t made = 0; made < count; made++) {
    Choice choice = draw(dice, preparation, draw_way(dice, preparation, 0), 0);
    for (uint32_t left = below(dice, REPEAT_ODDS) == 0 ? below(dice, MOST_REPEATS) + 1 : 1;
         left > 0; left--)
      LIST_PUSH(arena, &scenario.preparations, choice);
  }
  scenario.call = draw(dice, catalogue->call, draw_way(dice, catalogue->call, 0), 0);
  return scenario;
}

static void add_numbers(Arena *arena, const Choice *choice, NumberList *numbers) {
  LIST_PUSH(arena, numbers, (int32_t)choice->way);
  for (uint32_t index = 0; index < choice_way(choice)->holes.count; index++)
    add_numbers(arena, &choice->parts[index], numbers);
}

NumberList scenario_numbers(Arena *arena, const Scenario *scenario) {
  NumberList numbers = {0};
  for (int part = 0; part < SCRIPT_LENGTH; part++)
    LIST_PUSH(arena, &numbers, scenario->script[part]);
  if (scenario->receiver.need)
    add_numbers(arena, &scenario->receiver, &numbers);
  LIST_PUSH(arena, &numbers, (int32_t)scenario->preparations.count);
  LIST_EACH (preparation, scenario->preparations)
    add_numbers(arena, &preparation, &numbers);
  add_numbers(arena, &scenario->call, &numbers);
  return numbers;
}

/* Shrinking */

typedef struct Shrinker {
  Arena *arena;
  Scenario *scenario;
  bool (*still_fails)(const Scenario *, void *);
  void *context;
} Shrinker;

static bool holds(const Shrinker *shrinker) {
  return shrinker->still_fails(shrinker->scenario, shrinker->context);
}

/* The way with the first way in each of its holes. */
static Choice plainest(Arena *arena, const Need *need, uint32_t way, uint32_t depth) {
  NeedList holes = need->ways.items[way].holes;
  Choice choice = {need, way, ARENA_ARRAY(arena, Choice, holes.count)};
  LIST_EACH (hole, holes) {
    uint32_t first = depth + 1 < DEEPEST_CHOICE ? 0 : hole->ways.count - 1;
    choice.parts[hole_index] = plainest(arena, hole, first, depth + 1);
  }
  return choice;
}

static void shrink_parts(const Shrinker *shrinker, const Choice *choice);

static void shrink_choice(const Shrinker *shrinker, Choice *choice) {
  Choice drawn = *choice;
  for (uint32_t way = 0; way < drawn.way; way++) {
    *choice = plainest(shrinker->arena, drawn.need, way, 0);
    if (holds(shrinker))
      return;
  }
  *choice = drawn;
  shrink_parts(shrinker, choice);
}

/* Repeated preparations share their parts, and so stay alike. */
static void shrink_parts(const Shrinker *shrinker, const Choice *choice) {
  for (uint32_t index = 0; index < choice_way(choice)->holes.count; index++)
    shrink_choice(shrinker, &choice->parts[index]);
}

static void drop_preparations(const Shrinker *shrinker) {
  Scenario *scenario = shrinker->scenario;
  for (uint32_t dropped = scenario->preparations.count; dropped-- > 0;) {
    Scenario before = *scenario;
    scenario->preparations = LIST_COPY(shrinker->arena, before.preparations);
    Choice *gap = &scenario->preparations.items[dropped];
    memmove(gap, gap + 1, (--scenario->preparations.count - dropped) * sizeof *gap);
    if (!holds(shrinker))
      *scenario = before;
  }
}

static void shrink_script(const Shrinker *shrinker) {
  for (int part = 0; part < SCRIPT_LENGTH; part++) {
    int32_t *value = &shrinker->scenario->script[part];
    int32_t drawn = *value;
    for (*value = 0; *value < drawn && !holds(shrinker);)
      ++*value;
  }
}

void scenario_shrink(Arena *arena, Scenario *scenario,
                     bool (*still_fails)(const Scenario *, void *), void *context) {
  Shrinker shrinker = {arena, scenario, still_fails, context};
  shrink_script(&shrinker);
  drop_preparations(&shrinker);
  if (scenario->receiver.need)
    shrink_choice(&shrinker, &scenario->receiver);
  LIST_EACH (preparation, scenario->preparations) {
    if (preparation_index == 0 ||
        preparation.parts != scenario->preparations.items[preparation_index - 1].parts)
      shrink_parts(&shrinker, &preparation);
  }
  shrink_parts(&shrinker, &scenario->call);
  drop_preparations(&shrinker);
  shrink_script(&shrinker);
}
