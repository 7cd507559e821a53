#include "front/client/facts.h"

#include "front/client/client.h"
#include "front/java/syntax/parser.h"

typedef struct Reader {
  Arena *arena;
  Diagnostics *diagnostics;
  const AstUnit *unit;
  const AstClass *declaration;
  NameList labels; /* those that have a section, by its number */
  Facts facts;
} Reader;

static Sections section_named(Reader *reader, AstName label) {
  LIST_EACH (known, reader->labels) {
    if (known == label.text)
      return section_of_label(known_index);
  }
  if (reader->labels.count == MOST_FACT_LABELS) {
    diagnostic_error(reader->diagnostics, label.span,
                     "the facts of a class can name at most %d labels", MOST_FACT_LABELS);
    return 0;
  }
  Sections section = section_of_label(reader->labels.count);
  LIST_PUSH(reader->arena, &reader->labels, label.text);
  Span class = reader->declaration->span;
  uint32_t count = reader->facts.code.count;
  LIST_EACH (statement, reader->unit->labelled) {
    Span span = statement->span;
    if (statement->labelled.label == label.text && class.start <= span.start &&
        span.end <= class.end)
      LIST_PUSH(reader->arena, &reader->facts.code,
                (LabelledCode){.span = span, .section = section});
  }
  if (reader->facts.code.count == count)
    diagnostic_error(reader->diagnostics, label.span,
                     "no statement of the class has the label `%s`", label.text)
        ->hint = "write the label and a colon before a block, as for `break`";
  return section;
}

static void read_fact(Reader *reader, const AstMark *mark) {
  AstName first = mark->labels.items[0];
  AstName second = LIST_LAST(mark->labels);
  WrittenFact fact = {.span = mark->span};
  fact.exclusion.first = section_named(reader, first);
  fact.exclusion.second = section_named(reader, second);
  fact.text = first.text == second.text
                  ? arena_format(reader->arena, "no two threads are in `%s` at once", first.text)
                  : arena_format(reader->arena, "no thread is in `%s` while another is in `%s`",
                                 first.text, second.text);
  LIST_PUSH(reader->arena, &reader->facts.written, fact);
}

/* The file has been parsed before, so this finds no error in it. */
Facts facts_read(Arena *arena, NameTable *names, const Class *class, Diagnostics *diagnostics) {
  Diagnostics repeated = {.arena = arena};
  AstUnit *unit = parse_unit(arena, names, class->name_span.source, &repeated);
  Reader reader = {.arena = arena,
                   .diagnostics = diagnostics,
                   .unit = unit,
                   .declaration = client_declaration_at(unit->classes, class->name_span)};
  const AstClassContract *contract = reader.declaration->contract;
  AstMarkList marks = contract ? contract->marks : (AstMarkList){0};
  LIST_EACH (mark, marks) {
    if (mark->kind == AST_MARK_EXCLUSIVE)
      read_fact(&reader, mark);
  }
  return reader.facts;
}
