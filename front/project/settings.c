#include "front/project/settings.h"

static Span trimmed(const Source *source, uint32_t start, uint32_t end) {
  while (start < end && g_ascii_isspace(source->text[start]))
    start++;
  while (start < end && g_ascii_isspace(source->text[end - 1]))
    end--;
  return (Span){source, start, end};
}

char *settings_text(Arena *arena, Span span) {
  return arena_text(arena, span.source->text + span.start, span.end - span.start);
}

SpanList settings_read_lines(Diagnostics *diagnostics, const char *path) {
  SpanList lines = {0};
  g_autoptr(GError) error = NULL;
  const Source *source = source_read(diagnostics->arena, path, NULL, &error);
  if (!source) {
    diagnostic_error(diagnostics, (Span){0}, "cannot read %s: %s", path, error->message);
    return lines;
  }
  for (uint32_t number = 1; number <= source->line_starts.count; number++) {
    Span line = source_line(source, number);
    line = trimmed(source, line.start, line.end);
    if (line.start < line.end && source->text[line.start] != '#')
      LIST_PUSH(diagnostics->arena, &lines, line);
  }
  return lines;
}

static void add_setting(Diagnostics *diagnostics, Section *section, Span line) {
  Arena *arena = diagnostics->arena;
  uint32_t equals = line.start + (uint32_t)strcspn(settings_text(arena, line), "=");
  if (equals == line.start || equals == line.end) {
    diagnostic_error(diagnostics, line, "expected `key = value` or `[section]`");
    return;
  }
  Span key = trimmed(line.source, line.start, equals);
  Span value = trimmed(line.source, equals + 1, line.end);
  if (value.start == value.end)
    diagnostic_error(diagnostics, key, "`%s` needs a value", settings_text(arena, key));
  else
    LIST_PUSH(arena, &section->settings,
              (Setting){settings_text(arena, key), settings_text(arena, value), key, value});
}

SectionList settings_read(Diagnostics *diagnostics, const char *path) {
  Arena *arena = diagnostics->arena;
  SectionList sections = {0};
  LIST_PUSH(arena, &sections, (Section){0});
  SpanList lines = settings_read_lines(diagnostics, path);
  LIST_EACH (line, lines) {
    const char *text = line.source->text;
    if (text[line.start] == '[' && text[line.end - 1] == ']') {
      Span name = trimmed(line.source, line.start + 1, line.end - 1);
      LIST_PUSH(arena, &sections, (Section){settings_text(arena, name), line});
    } else {
      add_setting(diagnostics, &LIST_LAST(sections), line);
    }
  }
  return sections;
}
