#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for `dl_iterate_phdr` */
#include "front/cache/stamp.h"

#include "front/java/classfile/class_path.h"
#include "front/java/syntax/lexer/lexer.h"
#include "front/lower/lower.h"

#include <glib/gstdio.h>
#include <link.h>
#include <string.h>

/* A source path may be a whole home folder, and may have links that go round. */
enum { MOST_FILES = 100000 };

static Digest stamp_of_file(const char *path, const GStatBuf *status) {
  Hasher hasher;
  hasher_start(&hasher);
  hasher_add_text(&hasher, path);
  HASHER_ADD(&hasher, status->st_ino, (uint64_t)status->st_size, (uint64_t)status->st_ctim.tv_sec,
             (uint64_t)status->st_ctim.tv_nsec);
  return hasher_finish(&hasher);
}

/* The tool */

static size_t padded(size_t size, size_t alignment) {
  return (size + alignment - 1) / alignment * alignment;
}

/* The linker's hash of a program or a library stands among its notes. */
static bool add_build_id(Hasher *hasher, const char *notes, const ElfW(Phdr) * segment) {
  size_t alignment = MAX(segment->p_align, sizeof(ElfW(Word)));
  for (size_t at = 0; at + sizeof(ElfW(Nhdr)) <= segment->p_memsz;) {
    ElfW(Nhdr) note;
    memcpy(&note, notes + at, sizeof note);
    size_t content = padded(at + sizeof note + note.n_namesz, alignment);
    if (note.n_type == NT_GNU_BUILD_ID && note.n_namesz == sizeof ELF_NOTE_GNU &&
        strcmp(notes + at + sizeof note, ELF_NOTE_GNU) == 0) {
      hasher_add_bytes(hasher, notes + content, note.n_descsz);
      return true;
    }
    at = padded(content + note.n_descsz, alignment);
  }
  return false;
}

static int add_object(struct dl_phdr_info *object, G_GNUC_UNUSED size_t size, void *hasher) {
  bool is_program = !*object->dlpi_name;
  if (!is_program && !strchr(object->dlpi_name, G_DIR_SEPARATOR))
    return 0; /* the kernel's */
  for (int at = 0; at < object->dlpi_phnum; at++) {
    const ElfW(Phdr) *segment = &object->dlpi_phdr[at];
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers */
    const char *notes = (const char *)(object->dlpi_addr + segment->p_vaddr);
    if (segment->p_type == PT_NOTE && add_build_id(hasher, notes, segment))
      return 0;
  }
  const char *path = is_program ? "/proc/self/exe" : object->dlpi_name;
  GStatBuf status;
  if (g_stat(path, &status) == 0)
    hasher_add_digest(hasher, stamp_of_file(path, &status));
  return 0;
}

void stamp_add_tool(Hasher *hasher) {
  dl_iterate_phdr(add_object, hasher);
}

/* The inputs */

void stamp_add_sources(Hasher *hasher, SourceList sources) {
  hasher_add_number(hasher, sources.count);
  LIST_EACH (source, sources) {
    hasher_add_text(hasher, source->path);
    hasher_add_bytes(hasher, source->text, source->length);
  }
}

/* Comments and layout do not count. What the lexer cannot read is an error or is never used. */
static Digest digest_of_tokens(const Source *source) {
  Diagnostics ignored = {.arena = arena_new()};
  NameTable *names = name_table_new();
  Input input;
  input_open(&input, ignored.arena, names, source, &ignored);
  g_autoptr(GArray) tokens = lex(&input);
  Hasher hasher;
  hasher_start(&hasher);
  for (guint at = 0; at < tokens->len; at++) {
    Token token = g_array_index(tokens, Token, at);
    hasher_add_number(&hasher, token.kind);
    hasher_add_bytes(&hasher, input.text + token.start, token.end - token.start);
  }
  input_close(&input);
  name_table_free(names);
  arena_free(ignored.arena);
  return hasher_finish(&hasher);
}

typedef struct Walk {
  const char *encoding;
  Digest sum;
  uint32_t count;
} Walk;

static bool has_ending(const char *path, const char *const *endings) {
  const char *ending = strrchr(path, '.');
  return ending && g_strv_contains(endings, ending);
}

static bool is_source(const char *path) {
  return has_ending(path, (const char *[]){".java", ".sj", ".spec", NULL});
}

static bool is_compiled(const char *path) {
  return has_ending(path, (const char *[]){".class", ".jar", ".jmod", NULL});
}

static Digest digest_of_file(const Walk *walk, const char *path) {
  Digest digest = {0};
  if (is_source(path)) {
    Arena *arena = arena_new();
    const Source *source = source_read(arena, path, walk->encoding, NULL);
    if (source)
      digest = digest_of_tokens(source);
    arena_free(arena);
    return digest;
  }
  g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
  if (file)
    digest = digest_of_bytes(g_mapped_file_get_contents(file), g_mapped_file_get_length(file));
  return digest;
}

/* A file counts by its content, and by its path from the `root_length` of the entry on. */
static void walk_path(Walk *walk, const char *path, size_t root_length) {
  GStatBuf status;
  if (++walk->count > MOST_FILES || g_stat(path, &status) != 0)
    return;
  if (S_ISREG(status.st_mode) && (!path[root_length] || is_source(path) || is_compiled(path))) {
    Hasher hasher;
    hasher_start(&hasher);
    hasher_add_text(&hasher, path + root_length + strspn(path + root_length, G_DIR_SEPARATOR_S));
    hasher_add_digest(&hasher, digest_of_file(walk, path));
    walk->sum = digest_sum(walk->sum, hasher_finish(&hasher));
  }
  g_autoptr(GDir) folder = S_ISDIR(status.st_mode) ? g_dir_open(path, 0, NULL) : NULL;
  for (const char *name; folder && walk->count <= MOST_FILES && (name = g_dir_read_name(folder));) {
    g_autofree char *inner = g_strconcat(path, G_DIR_SEPARATOR_S, name, NULL);
    if (name[0] != '.')
      walk_path(walk, inner, root_length);
  }
}

/* Their order counts, since the first that has a class wins. */
static void walk_paths(Walk *walk, Hasher *hasher, const char *const *paths) {
  for (; paths && *paths; paths++) {
    walk->sum = (Digest){0};
    walk_path(walk, *paths, strlen(*paths));
    hasher_add_digest(hasher, walk->sum);
  }
  hasher_add_text(hasher, NULL);
}

/* Also the jars that manifests name. The JDK is too large to read, and counts by its file. */
static void walk_class_path(Walk *walk, Hasher *hasher, const char *const *entries) {
  Diagnostics ignored = {.arena = arena_new()};
  const Jdk *jdk = jdk_find(&ignored);
  GStatBuf status;
  if (jdk && g_stat(jdk->classes, &status) == 0)
    hasher_add_digest(hasher, stamp_of_file(jdk->classes, &status));
  ClassPath *path = class_path_new(ignored.arena, &ignored, entries, NULL);
  ClassFileNames files = class_path_locations(path);
  LIST_PUSH(ignored.arena, &files, NULL);
  walk_paths(walk, hasher, files.items);
  class_path_free(path);
  arena_free(ignored.arena);
}

bool stamp_inputs(const Program *program, WitnessOptions options, Digest *digest) {
  Arena *arena = arena_new();
  Digest given = {0};
  SourceList sources = lower_given_sources(arena, program);
  LIST_EACH (source, sources)
    given = digest_sum(given, digest_of_tokens(source));
  arena_free(arena);

  Hasher hasher;
  hasher_start(&hasher);
  hasher_add_digest(&hasher, given);
  Walk walk = {.encoding = options.encoding};
  walk_paths(&walk, &hasher, options.sourcepath);
  walk_class_path(&walk, &hasher, options.classpath);
  *digest = hasher_finish(&hasher);
  return walk.count <= MOST_FILES;
}
