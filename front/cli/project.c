#include "front/cli/project.h"

#include "front/project/layout.h"
#include "front/project/settings.h"

static const char *const FILE_NAMES[] = {"surety.conf", NULL};

typedef enum { VALUE_TEXT, VALUE_FLAG, VALUE_PATH, VALUE_PATHS } ValueKind;

/* The options that the file may set, under their own names. */
static const struct {
  OptionKind option;
  ValueKind value;
  bool adds_up;
} KEYS[] = {
    {OPTION_CLASSPATH, VALUE_PATHS, true},
    {OPTION_SOURCEPATH, VALUE_PATHS, true},
    {OPTION_SPECS, VALUE_PATHS, true},
    {OPTION_EXCLUDE, VALUE_TEXT, true},
    {OPTION_EXCLUDE_FILES, VALUE_TEXT, true},
    {OPTION_BASELINE, VALUE_PATH},
    {OPTION_FAIL_ON, VALUE_TEXT},
    {OPTION_ENCODING, VALUE_TEXT},
    {OPTION_INTS, VALUE_TEXT},
    {OPTION_NON_NULL, VALUE_FLAG},
    {OPTION_OOM, VALUE_FLAG},
    {OPTION_WORLD, VALUE_TEXT},
    {OPTION_WORK, VALUE_TEXT},
    {OPTION_TIMEOUT, VALUE_TEXT},
    {OPTION_MEMORY, VALUE_TEXT},
    {OPTION_MAX_FILE_SIZE, VALUE_TEXT},
    {OPTION_MAX_NESTING, VALUE_TEXT},
};

typedef struct Project {
  Options *options;
  Diagnostics *diagnostics;
  const char *folder; /* of the file, to which its paths are relative */
} Project;

/* The paths in `joined`, each of which must exist. */
static NameList paths_of(const Project *project, const char *joined, Span place) {
  Arena *arena = project->diagnostics->arena;
  NameList paths = {0};
  g_auto(GStrv) parts = g_strsplit_set(joined, G_SEARCHPATH_SEPARATOR_S, -1);
  for (char **part = parts; *part; part++) {
    if (!*g_strstrip(*part))
      continue;
    const char *path = layout_join(arena, project->folder, *part);
    if (g_str_has_suffix(path, "*") || g_file_test(path, G_FILE_TEST_EXISTS))
      LIST_PUSH(arena, &paths, path);
    else
      diagnostic_error(project->diagnostics, place, "%s does not exist", path);
  }
  return paths;
}

static void set(const Project *project, OptionKind option, const char *value, Span place) {
  options_set(project->options, project->diagnostics, option, value, place);
}

static void set_paths(const Project *project, OptionKind option, const char *joined, Span place) {
  NameList paths = paths_of(project, joined, place);
  LIST_EACH (path, paths)
    set(project, option, path, place);
}

static void set_option(const Project *project, OptionKind option, ValueKind kind, Setting setting) {
  switch (kind) {
  case VALUE_TEXT:
    set(project, option, setting.value, setting.value_span);
    break;
  case VALUE_FLAG:
    if (g_str_equal(setting.value, "true"))
      set(project, option, NULL, setting.value_span);
    else if (!g_str_equal(setting.value, "false"))
      diagnostic_error(project->diagnostics, setting.value_span, "`%s` takes true or false",
                       setting.key);
    break;
  case VALUE_PATH:
    set(project, option, layout_join(project->diagnostics->arena, project->folder, setting.value),
        setting.value_span);
    break;
  case VALUE_PATHS:
    set_paths(project, option, setting.value, setting.value_span);
    break;
  }
}

/* A build lists the output folder of a module even if that has no sources, and so no such folder.
 */
static bool is_absent_folder(const char *path) {
  return !g_str_has_suffix(path, ".jar") && !g_str_has_suffix(path, "*") &&
         !g_file_test(path, G_FILE_TEST_EXISTS);
}

static bool is_on_class_path(const Options *options, const char *path) {
  return options->classpath.count > 0 && g_strv_contains(options->classpath.items, path);
}

static void read_classpath_file(const Project *project, const char *path, Span place) {
  Arena *arena = project->diagnostics->arena;
  g_autoptr(GError) error = NULL;
  const Source *source = source_read(arena, path, NULL, &error);
  if (!source) {
    diagnostic_error(project->diagnostics, place, "%s", error->message)->hint =
        "the project's build writes this file: run that first";
    return;
  }
  g_auto(GStrv) parts = g_strsplit_set(source->text, G_SEARCHPATH_SEPARATOR_S "\r\n", -1);
  for (char **part = parts; *part; part++) {
    const char *entry = layout_join(arena, project->folder, g_strstrip(*part));
    if (**part && !is_absent_folder(entry) && !is_on_class_path(project->options, entry))
      set(project, OPTION_CLASSPATH, entry, place);
  }
}

static void refuse_key(const Project *project, Setting setting, const char *hint) {
  diagnostic_error(project->diagnostics, setting.key_span, "unknown setting `%s`", setting.key)
      ->hint = hint;
}

static void read_general(const Project *project, Setting setting) {
  if (g_str_equal(setting.key, "paths")) {
    NameList paths = paths_of(project, setting.value, setting.value_span);
    LIST_EACH (path, paths)
      options_append(project->diagnostics->arena, &project->options->project_paths, path);
    return;
  }
  if (g_str_equal(setting.key, "classpath-file")) {
    read_classpath_file(project,
                        layout_join(project->diagnostics->arena, project->folder, setting.value),
                        setting.value_span);
    return;
  }
  const char *known = "the settings are paths, classpath-file";
  for (size_t at = 0; at < G_N_ELEMENTS(KEYS); at++) {
    const char *name = OPTION_SYNTAX[KEYS[at].option].name;
    if (g_str_equal(setting.key, name)) {
      if (KEYS[at].adds_up || !project->options->is_given[KEYS[at].option])
        set_option(project, KEYS[at].option, KEYS[at].value, setting);
      return;
    }
    known = arena_format(project->diagnostics->arena, "%s, %s", known, name);
  }
  refuse_key(project, setting, known);
}

static void add_pattern(const Project *project, Selection *selection, Setting setting) {
  selection_add(selection, project->diagnostics, PATTERN_ONLY, setting.value, setting.value_span);
}

/* `LEVEL = PATTERN` */
static void read_requirement(const Project *project, Setting setting) {
  Requirement requirement = {0};
  if (!entry_parse_level(setting.key, &requirement.level) || requirement.level == GUARANTEE_NONE) {
    refuse_key(project, setting, "the levels are noleak, basic, relaxed, strong and nothrow");
    return;
  }
  requirement.methods = selection_new();
  add_pattern(project, requirement.methods, setting);
  LIST_PUSH(project->diagnostics->arena, &project->options->requirements, requirement);
}

static void read_suppression(const Project *project, const Section *section) {
  Suppression *suppression = ARENA_NEW(project->diagnostics->arena, Suppression);
  *suppression = (Suppression){.place = section->span, .methods = selection_new()};
  LIST_PUSH(project->diagnostics->arena, &project->options->suppressions, suppression);
  bool has_methods = false;
  bool has_kinds = false;
  LIST_EACH (setting, section->settings) {
    if (g_str_equal(setting.key, "methods")) {
      add_pattern(project, suppression->methods, setting);
      has_methods = true;
    } else if (g_str_equal(setting.key, "kinds")) {
      suppression_add_kinds(suppression, project->diagnostics, setting.value, setting.value_span);
      has_kinds = true;
    } else if (g_str_equal(setting.key, "reason")) {
      suppression->reason = setting.value;
    } else {
      refuse_key(project, setting, "a suppression has methods, kinds and a reason");
    }
  }
  const char *lacking = !has_methods ? "methods" : !has_kinds ? "kinds" : "reason";
  if (!has_methods || !has_kinds || !suppression->reason)
    diagnostic_error(project->diagnostics, section->span, "this suppression needs `%s`", lacking);
}

static void read_resource(const Project *project, const Section *section) {
  Options *options = project->options;
  if (!options->acquirers) {
    options->acquirers = selection_new();
    options->releasers = selection_new();
  }
  bool has_acquire = false;
  bool has_release = false;
  LIST_EACH (setting, section->settings) {
    if (g_str_equal(setting.key, "acquire")) {
      add_pattern(project, options->acquirers, setting);
      has_acquire = true;
    } else if (g_str_equal(setting.key, "release")) {
      add_pattern(project, options->releasers, setting);
      has_release = true;
    } else {
      refuse_key(project, setting, "a resource has acquire and release");
    }
  }
  if (!has_acquire || !has_release)
    diagnostic_error(project->diagnostics, section->span, "this resource needs `%s`",
                     has_acquire ? "release" : "acquire");
}

static void read_section(const Project *project, const Section *section) {
  if (!section->name) {
    LIST_EACH (setting, section->settings)
      read_general(project, setting);
  } else if (g_str_equal(section->name, "require")) {
    LIST_EACH (setting, section->settings)
      read_requirement(project, setting);
  } else if (g_str_equal(section->name, "suppress")) {
    read_suppression(project, section);
  } else if (g_str_equal(section->name, "resource")) {
    read_resource(project, section);
  } else {
    diagnostic_error(project->diagnostics, section->span, "unknown section `%s`", section->name)
        ->hint = "the sections are [require], [suppress] and [resource]";
  }
}

/* Those of the project file, or else the source roots. */
static NameList project_paths(Arena *arena, const Options *options, const char *folder) {
  if (options->project_paths.count > 0)
    return options->project_paths;
  const char *found = layout_find_above(arena, folder, FILE_NAMES);
  return layout_source_roots(arena, found ? found : folder);
}

/* That of the project file, or else of the build file, or else the working directory. */
static const char *project_folder(Arena *arena) {
  const char *folder = layout_find_above(arena, ".", FILE_NAMES);
  if (!folder)
    folder = layout_find_build(arena, ".");
  return folder ? folder : ".";
}

void project_apply(Options *options, Diagnostics *diagnostics, const char *folder) {
  Arena *arena = diagnostics->arena;
  Project project = {options, diagnostics, layout_find_above(arena, folder, FILE_NAMES)};
  options->is_whole_project = options->paths.count == 0 && !options->selection;
  if (project.folder) {
    SectionList sections =
        settings_read(diagnostics, layout_join(arena, project.folder, FILE_NAMES[0]));
    LIST_EACH (section, sections)
      read_section(&project, &section);
  }
  NameList paths = options->paths.count > 0 ? (NameList){0} : project_paths(arena, options, folder);
  LIST_EACH (path, paths)
    options_append(arena, &options->paths, path);
  NameList compiled = layout_compiled_classes(arena, options->paths);
  LIST_EACH (path, compiled)
    options_append(arena, &options->classpath, path);
  project.folder = ".";
  NameList listings = layout_class_path_files(arena, options->paths);
  LIST_EACH (path, listings)
    read_classpath_file(&project, path, (Span){0});
}

bool project_has_all_sources(Arena *arena, const Options *options) {
  if (options->is_given[OPTION_EXCLUDE_FILES])
    return false;
  NameList paths = project_paths(arena, options, ".");
  if (paths.count == 0) {
    LIST_PUSH(arena, &paths, project_folder(arena));
    LIST_EACH (given, options->paths)
      if (!layout_is_within(given, paths))
        return false;
  }
  LIST_EACH (path, paths)
    if (layout_has_sources_outside(path, options->paths))
      return false;
  return true;
}

bool project_shares_file(Arena *arena, const char *path) {
  g_autofree char *folder = g_path_get_dirname(path);
  NameList ours = {0};
  NameList around = {0};
  LIST_PUSH(arena, &ours, project_folder(arena));
  LIST_PUSH(arena, &around, folder);
  return layout_is_within(ours.items[0], around) && layout_has_sources_outside(folder, ours);
}
