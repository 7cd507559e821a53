#include "front/java/classfile/jdk.h"

#include "front/java/classfile/image.h"

#include <stdlib.h>
#include <string.h>

static const char *read_version(Arena *arena, const char *home) {
  g_autofree char *path = g_build_filename(home, "release", NULL);
  g_autofree char *text = NULL;
  g_autoptr(GRegex) line =
      g_regex_new("^JAVA_VERSION=\"([-+._0-9A-Za-z]+)\"", G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || !g_file_get_contents(path, &text, NULL, NULL) ||
      !g_regex_match(line, text, 0, &match))
    return "unknown";
  g_autofree char *version = g_match_info_fetch(match, 1);
  return arena_format(arena, "%s", version);
}

static bool has_file(const char *home, const char *relative) {
  g_autofree char *path = g_build_filename(home, relative, NULL);
  return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

/* Why the classes cannot be read from the image at `path`, or NULL. */
static const char *image_fault(Arena *arena, const char *path) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Image) image = image_open(path, &error);
  g_autoptr(GBytes) object = image ? image_read(image, "java/lang/Object.class", &error) : NULL;
  return object ? NULL
                : arena_format(arena, "'%s' cannot be read: %s", path,
                               error ? error->message : "it has no class Object");
}

/* Fills in where the classes are, or returns why they are nowhere. The image comes first, since
 * nothing in it has to be inflated. */
static const char *locate_classes(Arena *arena, Jdk *jdk) {
  if (!g_file_test(jdk->home, G_FILE_TEST_IS_DIR))
    return "it is not a folder";
  const char *fault = "it has neither lib/modules nor jmods/java.base.jmod";
  if (has_file(jdk->home, "lib/modules")) {
    jdk->classes = arena_format(arena, "%s/lib/modules", jdk->home);
    fault = image_fault(arena, jdk->classes);
    jdk->has_image = !fault;
  } else if (has_file(jdk->home, "jre/lib/rt.jar") || has_file(jdk->home, "lib/rt.jar")) {
    fault = "it is older than JDK 9";
  }
  if (!fault || !has_file(jdk->home, "jmods/java.base.jmod"))
    return fault;
  jdk->classes = arena_format(arena, "%s/jmods", jdk->home);
  return NULL;
}

static const char *home_of_javac(Arena *arena) {
  g_autofree char *link = g_find_program_in_path("javac");
  g_autofree char *javac = link ? realpath(link, NULL) : NULL;
  if (!javac)
    return NULL;
  g_autofree char *programs = g_path_get_dirname(javac);
  g_autofree char *above = g_path_get_dirname(programs);
  return arena_format(arena, "%s", above);
}

const Jdk *jdk_find(Diagnostics *diagnostics) {
  Arena *arena = diagnostics->arena;
  const char *named = g_getenv("JAVA_HOME");
  bool is_named = named && named[0];
  Jdk jdk = {.home = is_named ? arena_format(arena, "%s", named) : home_of_javac(arena)};
  if (!jdk.home)
    return NULL;
  const char *fault = locate_classes(arena, &jdk);
  if (fault && is_named)
    diagnostic_error(diagnostics, (Span){0}, "JAVA_HOME names '%s', which cannot be used: %s",
                     jdk.home, fault)
        ->hint = "name the folder of a JDK of version 9 or later, or unset JAVA_HOME";
  else if (fault)
    diagnostic_warning(diagnostics, (Span){0},
                       "the `javac` on the PATH belongs to '%s', which cannot be used: %s",
                       jdk.home, fault)
        ->hint = "set JAVA_HOME; without a JDK, only the built-in library is known";
  if (fault)
    return NULL;
  jdk.version = read_version(arena, jdk.home);
  jdk.release = (uint32_t)g_ascii_strtoull(jdk.version, NULL, 10);
  return arena_copy(arena, &jdk, sizeof jdk);
}
