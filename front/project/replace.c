#include "front/project/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum { LINKS_MOST = 40, NEW_FILE_MODE = 0666 };

/* Where the chain of links from `path` ends, whether or not a file is there. */
static char *follow_links(const char *path) {
  char *current = g_strdup(path);
  for (int count = 0; count < LINKS_MOST; count++) {
    g_autofree char *target = g_file_read_link(current, NULL);
    if (!target)
      break;
    g_autofree char *folder = g_path_get_dirname(current);
    g_free(current);
    current =
        g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
  }
  return current;
}

static bool copy_attributes(int file, const GStatBuf *old) {
  /* Only root may give a file away, and only a member may give it to a group. */
  G_GNUC_UNUSED bool keeps_group =
      fchown(file, old->st_uid, old->st_gid) == 0 || fchown(file, (uid_t)-1, old->st_gid) == 0;
  return fchmod(file, old->st_mode & ~(mode_t)S_IFMT) == 0;
}

static bool write_all(int file, const GString *text) {
  for (size_t done = 0; done < text->len;) {
    ssize_t count = write(file, text->str + done, text->len - done);
    if (count < 0 && errno != EINTR)
      return false;
    done += MAX(count, 0);
  }
  return fsync(file) == 0;
}

static bool fail(GError **error, const char *message) {
  g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, message);
  return false;
}

bool replace_file(const char *path, const GString *text, GError **error) {
  GStatBuf old;
  bool exists = g_stat(path, &old) == 0;
  if (!exists && errno != ENOENT)
    return fail(error, g_strerror(errno));
  if (exists && !S_ISREG(old.st_mode))
    return fail(error, "it is not a regular file");

  g_autofree char *target = follow_links(path);
  g_autofree char *draft = g_strconcat(target, ".XXXXXX", NULL);
  int file = g_mkstemp_full(draft, O_WRONLY, NEW_FILE_MODE);
  if (file < 0)
    return fail(error, g_strerror(errno));
  bool is_replaced = (!exists || copy_attributes(file, &old)) && write_all(file, text) &&
                     g_rename(draft, target) == 0;
  if (!is_replaced) {
    fail(error, g_strerror(errno));
    g_unlink(draft);
  }
  close(file);
  return is_replaced;
}
