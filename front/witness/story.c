#include "front/witness/story.h"

static bool overlap(Span one, Span other) {
  return one.source == other.source && one.start < other.end && other.start < one.end;
}

/* The two classes are of different programs. */
static bool is_kind_of(const Class *thrown, const Class *told) {
  while (thrown && !g_str_equal(thrown->name, told->name))
    thrown = thrown->superclass;
  return thrown != NULL;
}

/* A path names an exception that the call declares, and a stand-in may throw another. */
bool story_agrees(const Finding *finding, const ReplayOutcome *run) {
  const Class *told = finding->path.count > 0 ? NULL : finding->clue.exception;
  LIST_EACH (thrown, run->throws) {
    if (overlap(thrown.place, finding->clue.thrown) && (!told || is_kind_of(thrown.class, told)))
      return true;
  }
  return !finding->clue.thrown.source && run->throws.count == 0;
}

void story_follow_path(Finding *finding) {
  finding->notes = (NoteList){0};
  finding->values = (NamedValueList){0};
}

/* A witness has inputs of its own. */
void story_follow_witness(Arena *arena, Finding *finding, const ReplayOutcome *run) {
  bool agrees = story_agrees(finding, run);
  finding->values = (NamedValueList){0};
  if (finding->path.count > 0)
    story_follow_path(finding);
  if (agrees)
    return;
  finding->path = (NoteList){0};
  NoteList kept = {0};
  LIST_EACH (note, finding->notes) {
    if (!overlap(note.span, finding->clue.thrown))
      LIST_PUSH(arena, &kept, note);
  }
  finding->notes = kept;
}
