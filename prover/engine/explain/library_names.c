#include "prover/engine/explain/library_names.h"

#include <glib.h>

static bool is_private_to_model(const Class *class) {
  return class->origin == ORIGIN_LIBRARY && !class->is_exported;
}

const Class *library_public_class(const Class *class) {
  while ((is_private_to_model(class) || !class->simple_name[0]) && class->superclass) {
    bool extends_object = !class->superclass->superclass;
    class = extends_object && class->interfaces.count > 0 ? class->interfaces.items[0]
                                                          : class->superclass;
  }
  return class;
}

bool library_hides_method(const Method *method) {
  return method->origin == ORIGIN_LIBRARY &&
         (is_private_to_model(method->owner) || method->access < ACCESS_PROTECTED);
}

bool library_hides_field(const Field *field) {
  return field->owner && field->owner->origin == ORIGIN_LIBRARY &&
         (field->is_ghost || field->access < ACCESS_PROTECTED);
}

const char *library_query_for(const Field *field) {
  static const struct {
    const char *owner; /* the start of its qualified name */
    const char *field;
    const char *query;
  } QUERIES[] = {
      {"java.util.", "theSize", "size()"},
      {"java.util.", "isFixed", "isFixed"},
      {"java.util.", "isBounded", "isBounded"},
      {"java.util.", "withholds", "withholds"},
      {"java.util.Optional", "hasValue", "isPresent()"},
      {"java.util.concurrent.locks.", "theHolds", "theHolds"},
      {"java.util.concurrent.atomic.", "value", "get()"},
      {"java.lang.String", "length", "length()"},
      {"java.lang.Boolean", "value", "booleanValue()"},
      {"java.lang.Character", "value", "charValue()"},
      {"java.lang.Integer", "value", "intValue()"},
      {"java.lang.Long", "value", "longValue()"},
      {"java.lang.Double", "value", "doubleValue()"},
      {"java.lang.Enum", "ordinal", "ordinal()"},
  };
  for (size_t at = 0; library_hides_field(field) && at < G_N_ELEMENTS(QUERIES); at++) {
    if (g_str_has_prefix(field->owner->name, QUERIES[at].owner) &&
        g_str_equal(field->name, QUERIES[at].field))
      return QUERIES[at].query;
  }
  return NULL;
}

const char *library_phrase_for(const Field *field) {
  static const struct {
    const char *field;
    const char *phrase;
  } PHRASES[] = {
      {"theDisk", "the file system"},
      {"written", "the log"},
      {"theChains", "the chain of some `SQLException`"},
      {"theTasks", "the state of some executor, future or thread"},
      {"theDocuments", "the state of some DOM document"},
      {"theNetwork", "the state of some connection"},
      {"theSettings", "a setting of JDBC, XML or JMX"},
  };
  bool is_outside = field->is_static && library_hides_field(field);
  for (size_t at = 0; is_outside && at < G_N_ELEMENTS(PHRASES); at++) {
    if (g_str_equal(field->name, PHRASES[at].field))
      return PHRASES[at].phrase;
  }
  return NULL;
}
