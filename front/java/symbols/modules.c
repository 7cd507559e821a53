/* The packages that a module import brings in (JLS 7.5.5).
 *
 * A module is known if its `module-info.java` is given, or if it is one of the platform's. Those
 * are listed here as Java 25 has them, so that they are the same with any JDK, or none. */
#include "front/java/symbols/completion.h"

/* The lists are separated by spaces. */
static const struct {
  const char *name;
  const char *transitive;
  const char *exports;
} PLATFORM[] = {
    {"java.base", "",
     "java.io java.lang java.lang.annotation java.lang.classfile java.lang.classfile.attribute "
     "java.lang.classfile.constantpool java.lang.classfile.instruction java.lang.constant "
     "java.lang.foreign java.lang.invoke java.lang.module java.lang.ref java.lang.reflect "
     "java.lang.runtime java.math java.net java.net.spi java.nio java.nio.channels "
     "java.nio.channels.spi java.nio.charset java.nio.charset.spi java.nio.file "
     "java.nio.file.attribute java.nio.file.spi java.security java.security.cert "
     "java.security.interfaces java.security.spec java.text java.text.spi java.time "
     "java.time.chrono java.time.format java.time.temporal java.time.zone java.util "
     "java.util.concurrent java.util.concurrent.atomic java.util.concurrent.locks "
     "java.util.function java.util.jar java.util.random java.util.regex java.util.spi "
     "java.util.stream java.util.zip javax.crypto javax.crypto.interfaces javax.crypto.spec "
     "javax.net javax.net.ssl javax.security.auth javax.security.auth.callback "
     "javax.security.auth.login javax.security.auth.spi javax.security.auth.x500 "
     "javax.security.cert"},
    {"java.compiler", "",
     "javax.annotation.processing javax.lang.model javax.lang.model.element "
     "javax.lang.model.type javax.lang.model.util javax.tools"},
    {"java.datatransfer", "", "java.awt.datatransfer"},
    {"java.desktop", "java.datatransfer java.xml",
     "java.applet java.awt java.awt.color java.awt.desktop java.awt.dnd java.awt.event "
     "java.awt.font java.awt.geom java.awt.im java.awt.im.spi java.awt.image "
     "java.awt.image.renderable java.awt.print java.beans java.beans.beancontext "
     "javax.accessibility javax.imageio javax.imageio.event javax.imageio.metadata "
     "javax.imageio.plugins.bmp javax.imageio.plugins.jpeg javax.imageio.plugins.tiff "
     "javax.imageio.spi javax.imageio.stream javax.print javax.print.attribute "
     "javax.print.attribute.standard javax.print.event javax.sound javax.sound.midi "
     "javax.sound.midi.spi javax.sound.sampled javax.sound.sampled.spi javax.swing "
     "javax.swing.border javax.swing.colorchooser javax.swing.event javax.swing.filechooser "
     "javax.swing.plaf javax.swing.plaf.basic javax.swing.plaf.metal javax.swing.plaf.multi "
     "javax.swing.plaf.nimbus javax.swing.plaf.synth javax.swing.table javax.swing.text "
     "javax.swing.text.html javax.swing.text.html.parser javax.swing.text.rtf javax.swing.tree "
     "javax.swing.undo"},
    {"java.instrument", "", "java.lang.instrument"},
    {"java.logging", "", "java.util.logging"},
    {"java.management.rmi", "java.management java.rmi", "javax.management.remote.rmi"},
    {"java.management", "",
     "java.lang.management javax.management javax.management.loading "
     "javax.management.modelmbean javax.management.monitor javax.management.openmbean "
     "javax.management.relation javax.management.remote javax.management.timer"},
    {"java.naming", "",
     "javax.naming javax.naming.directory javax.naming.event javax.naming.ldap "
     "javax.naming.ldap.spi javax.naming.spi"},
    {"java.net.http", "", "java.net.http"},
    {"java.prefs", "", "java.util.prefs"},
    {"java.rmi", "", "java.rmi java.rmi.dgc java.rmi.registry java.rmi.server javax.rmi.ssl"},
    {"java.scripting", "", "javax.script"},
    {"java.se",
     "java.base java.compiler java.datatransfer java.desktop java.instrument java.logging "
     "java.management java.management.rmi java.naming java.net.http java.prefs java.rmi "
     "java.scripting java.security.jgss java.security.sasl java.sql java.sql.rowset "
     "java.transaction.xa java.xml java.xml.crypto",
     ""},
    {"java.security.jgss", "", "javax.security.auth.kerberos org.ietf.jgss"},
    {"java.security.sasl", "", "javax.security.sasl"},
    {"java.smartcardio", "", "javax.smartcardio"},
    {"java.sql.rowset", "java.logging java.naming java.sql",
     "javax.sql.rowset javax.sql.rowset.serial javax.sql.rowset.spi"},
    {"java.sql", "java.logging java.transaction.xa java.xml", "java.sql javax.sql"},
    {"java.transaction.xa", "", "javax.transaction.xa"},
    {"java.xml.crypto", "java.xml",
     "javax.xml.crypto javax.xml.crypto.dom javax.xml.crypto.dsig javax.xml.crypto.dsig.dom "
     "javax.xml.crypto.dsig.keyinfo javax.xml.crypto.dsig.spec"},
    {"java.xml", "",
     "javax.xml javax.xml.catalog javax.xml.datatype javax.xml.namespace javax.xml.parsers "
     "javax.xml.stream javax.xml.stream.events javax.xml.stream.util javax.xml.transform "
     "javax.xml.transform.dom javax.xml.transform.sax javax.xml.transform.stax "
     "javax.xml.transform.stream javax.xml.validation javax.xml.xpath org.w3c.dom "
     "org.w3c.dom.bootstrap org.w3c.dom.events org.w3c.dom.ls org.w3c.dom.ranges "
     "org.w3c.dom.traversal org.w3c.dom.views org.xml.sax org.xml.sax.ext org.xml.sax.helpers"},
    {"jdk.httpserver", "", "com.sun.net.httpserver com.sun.net.httpserver.spi"},
    {"jdk.jfr", "", "jdk.jfr jdk.jfr.consumer"},
    {"jdk.net", "", "jdk.net jdk.nio"},
};

static NameList split_names(ClassTable *table, const char *text) {
  NameList names = {0};
  g_auto(GStrv) words = g_strsplit(text, " ", -1);
  for (char **word = words; *word; word++)
    LIST_PUSH(table->arena, &names, name_intern(table->names, *word));
  return names;
}

/* Zeroed if it is not known. */
static AstModule find_module(ClassTable *table, Name name) {
  LIST_EACH (given, table->modules)
    if (given->name == name)
      return *given;
  for (size_t at = 0; at < G_N_ELEMENTS(PLATFORM); at++)
    if (g_str_equal(PLATFORM[at].name, name))
      return (AstModule){.name = name,
                         .exports = split_names(table, PLATFORM[at].exports),
                         .transitive = split_names(table, PLATFORM[at].transitive)};
  return (AstModule){0};
}

static void add_packages(ClassTable *table, Name name, GHashTable *visited, NameList *packages) {
  if (!g_hash_table_add(visited, (gpointer)name))
    return;
  AstModule module = find_module(table, name);
  LIST_APPEND(table->arena, packages, module.exports);
  LIST_EACH (required, module.transitive)
    add_packages(table, required, visited, packages);
}

NameList module_imported_packages(ClassTable *table, Name module) {
  Memo *memo = table_memo(table, &table->modules, module);
  if (memo->packages.count == 0) {
    g_autoptr(GHashTable) visited = g_hash_table_new(NULL, NULL);
    add_packages(table, module, visited, &memo->packages);
  }
  return memo->packages;
}
