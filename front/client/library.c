#include "front/client/library.h"

#include "front/java/builtin_specs.h"
#include "front/java/syntax/contract_words.h"

#include <string.h>

/* The JDK's class promises something to threads, which its model does not keep. */
static const char UNFIT_MODELS[] =
    "Collections Hashtable Properties Random Stack Vector concurrent/ConcurrentHashMap "
    "concurrent/ConcurrentMap concurrent/CopyOnWriteArrayList";

/* These hold no state that threads share, and the JDK's own draw in much else. */
static const char FIT_MODELS[] =
    "Comparator ConcurrentModificationException Date EmptyStackException Iterator Locale "
    "NoSuchElementException Objects Optional Scanner";

/* For `java/util/Map.spec`, gives `Map`; outside java.util, NULL. The caller frees it. */
static char *name_in_util(const char *path) {
  static const char FOLDER[] = "java/util/";
  return g_str_has_prefix(path, FOLDER)
             ? g_strndup(path + strlen(FOLDER), strcspn(path, ".") - strlen(FOLDER))
             : NULL;
}

static bool prefers_jdk(const char *path) {
  g_autofree char *name = name_in_util(path);
  return name && !runtime_spec_find(path) && !word_among(name, FIT_MODELS) &&
         (!strchr(name, '/') || g_str_has_prefix(name, "concurrent/"));
}

static const char *find_spec_with_jdk(const char *path) {
  bool is_atomic = g_str_has_prefix(path, "java/util/concurrent/atomic/");
  return prefers_jdk(path) && !is_atomic ? NULL : runnable_spec_find(path);
}

static const char *find_spec_without_jdk(const char *path) {
  g_autofree char *name = name_in_util(path);
  return name && word_among(name, UNFIT_MODELS) ? NULL : runnable_spec_find(path);
}

static const Source *read_jdk_source(ClientLibrary *library, const char *stem) {
  if (!library->has_sought_sources && library->jdk) {
    g_autofree char *path = g_build_filename(library->jdk->home, "lib", "src.zip", NULL);
    library->jdk_sources = archive_open(path, NULL);
  }
  library->has_sought_sources = true;
  g_autofree char *entry = g_strconcat("java.base/", stem, ".java", NULL);
  g_autoptr(GBytes) bytes =
      library->jdk_sources ? archive_read(library->jdk_sources, entry, NULL) : NULL;
  if (!bytes || g_bytes_get_size(bytes) == 0)
    return NULL;
  g_autofree char *text =
      g_utf8_make_valid(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
  return source_from_text(library->request->arena, entry, text, strlen(text));
}

/* The interpreter rests on the built-in java.lang and on the runtime, even if the JDK's source of
 * those is given. */
static const Source *find_source(void *context, Name binary_name) {
  ClientLibrary *library = context;
  g_autofree char *stem = g_strdelimit(g_strdup(binary_name), ".", '/');
  g_autofree char *path = g_strconcat(stem, ".spec", NULL);
  if (runtime_spec_find(path) || (g_str_has_prefix(path, "java/lang/") && builtin_spec_find(path)))
    return NULL;
  const Source *given = g_hash_table_lookup(library->given, binary_name);
  if (given || !prefers_jdk(path) || strchr(path, '$'))
    return given;
  return read_jdk_source(library, stem);
}

void client_library_open(ClientLibrary *library, const LowerRequest *request,
                         const Program *program) {
  *library = (ClientLibrary){.request = request,
                             .diagnostics = {.arena = request->arena},
                             .given = g_hash_table_new(g_str_hash, g_str_equal)};
  library->jdk = jdk_find(&library->diagnostics);
  library->class_path =
      class_path_new(request->arena, &library->diagnostics, request->classpath, library->jdk);
  LIST_EACH (class, program->classes) {
    if (class->origin == ORIGIN_GIVEN && class->name_span.source &&
        class->name == class->binary_name)
      g_hash_table_insert(library->given, (gpointer) class->binary_name,
                          (gpointer) class->name_span.source);
  }
}

void client_library_close(ClientLibrary *library) {
  g_clear_pointer(&library->jdk_sources, archive_free);
  class_path_free(library->class_path);
  g_hash_table_unref(library->given);
}

ClassTable *client_library_table(ClientLibrary *library) {
  const LowerRequest *request = library->request;
  return class_table_new(&(ClassTableOptions){
      .arena = request->arena,
      .names = request->names,
      .diagnostics = &library->diagnostics,
      .sourcepath = request->sourcepath,
      .encoding = request->encoding,
      .find_builtin_spec = library->jdk ? find_spec_with_jdk : find_spec_without_jdk,
      .class_files = class_path_finder(library->class_path),
      .find_source = find_source,
      .source_context = library,
      .ignores_contracts = true,
  });
}
