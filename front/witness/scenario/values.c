/* The ways to make a value of each type. */
#include "front/witness/scenario/catalogue.h"

#include <string.h>

enum {
  DEEPEST_VALUE = 3,
  WAYS_PER_SUBCLASS = 2,
  MOST_WAYS = 12,
  MOST_SETTERS = 12,
  MOST_NEEDS = 80,
  RARE = 1,
  USUAL = 4,
  OFTEN = 12
};

typedef struct Maker {
  Catalogue *catalogue;
  Need *need;
  JavaType *type;
  uint32_t depth; /* of its parts */
} Maker;

static bool admits(Maker maker, const char *class_name) {
  ClassTable *table = maker.catalogue->table;
  ClassSymbol *class = class_table_find(table, class_name);
  return class && class_is_subclass(table, class, maker.type->symbol);
}

static bool is_named(Maker maker, const char *class_name) {
  return strcmp(maker.type->symbol->binary_name, class_name) == 0;
}

static void add(Maker maker, const char *text, uint32_t weight) {
  need_add_way(maker.catalogue, maker.need, text, weight);
}

/* `parts` are the types of the holes, up to a NULL. */
static void add_with(Maker maker, const char *text, uint32_t weight, JavaType *const *parts) {
  Way way = {text, .weight = weight};
  for (; *parts; parts++)
    LIST_PUSH(maker.catalogue->arena, &way.holes,
              catalogue_value(maker.catalogue, *parts, maker.depth));
  LIST_PUSH(maker.catalogue->arena, &maker.need->ways, way);
}

static void add_arrays(Maker maker) {
  Arena *arena = maker.catalogue->arena;
  const char *type = maker.need->type;
  JavaType *element = maker.type->element;
  add_with(maker, arena_format(arena, "new %s {" HOLE ", " HOLE "}", type), OFTEN,
           (JavaType *[]){element, element, NULL});
  add_with(maker, arena_format(arena, "new %s {" HOLE "}", type), USUAL,
           (JavaType *[]){element, NULL});
  add(maker, arena_format(arena, "new %s {}", type), RARE);
  if (java_is_primitive(element))
    add(maker, arena_format(arena, "new %s[16]", catalogue_spelling(maker.catalogue, element)),
        USUAL);
}

static void add_files(Maker maker, const char *conversion) {
  add(maker, arena_format(maker.catalogue->arena, "WitnessFiles.existing()%s", conversion), USUAL);
  add(maker, arena_format(maker.catalogue->arena, "WitnessFiles.missing()%s", conversion), USUAL);
  add(maker, arena_format(maker.catalogue->arena, "WitnessFiles.another()%s", conversion), RARE);
  add(maker, arena_format(maker.catalogue->arena, "WitnessFiles.archive()%s", conversion), USUAL);
  add(maker, arena_format(maker.catalogue->arena, "WitnessFiles.text()%s", conversion), USUAL);
  add(maker, arena_format(maker.catalogue->arena, "WitnessFiles.unreadable()%s", conversion), RARE);
  add(maker, arena_format(maker.catalogue->arena, "WitnessFiles.unwritable()%s", conversion), RARE);
}

static void add_strings(Maker maker) {
  LIST_EACH (literal, maker.catalogue->strings)
    add(maker, literal, literal_index < 2 ? USUAL : RARE);
  if (maker.catalogue->names_files && is_named(maker, "java.lang.String"))
    add_files(maker, ".getPath()");
}

static JavaType *type_argument(Maker maker, uint32_t index) {
  JavaTypeList arguments = maker.type->arguments;
  return index < arguments.count ? arguments.items[index]
                                 : known_type(maker.catalogue->table, KNOWN_OBJECT);
}

/* The first class of the library that fits. Returns whether one does. */
static bool add_collections(Maker maker) {
  static const char *const CLASSES[] = {"java.util.ArrayList",  "java.util.HashSet",
                                        "java.util.ArrayDeque", "java.util.HashMap",
                                        "java.util.TreeSet",    "java.util.TreeMap"};
  Arena *arena = maker.catalogue->arena;
  for (size_t index = 0; index < G_N_ELEMENTS(CLASSES); index++) {
    if (!admits(maker, CLASSES[index]) || maker.type->symbol == maker.catalogue->host)
      continue;
    bool is_map = g_str_has_suffix(CLASSES[index], "Map");
    const char *text = arena_format(arena, "WitnessItems.%s(new %s(), " HOLE ", " HOLE ")",
                                    is_map ? "mapping" : "with", CLASSES[index]);
    add_with(maker, text, OFTEN,
             (JavaType *[]){type_argument(maker, 0), type_argument(maker, is_map), NULL});
    add(maker, arena_format(arena, "new %s()", CLASSES[index]), RARE);
    return true;
  }
  return false;
}

static void add_stand_in(Maker maker, const StandIn *stand_in, uint32_t weight) {
  if (!stand_in)
    return;
  Arena *arena = maker.catalogue->arena;
  JavaType **parts = ARENA_ARRAY(arena, JavaType *, stand_in->parameters.count + 1);
  const char *holes = "";
  LIST_EACH (type, stand_in->parameters) {
    parts[type_index] = type;
    holes = arena_format(arena, "%s%s" HOLE, holes, type_index > 0 ? ", " : "");
  }
  add_with(maker, arena_format(arena, "new %s(%s)", stand_in->name, holes), weight, parts);
}

/* Until the need has `most_ways`. */
static void add_constructors(Maker maker, JavaType *type, uint32_t most_ways) {
  Catalogue *catalogue = maker.catalogue;
  ClassSymbol *class = class_complete(catalogue->table, type->symbol);
  if (class->modifiers & AST_ABSTRACT || class_is_interface(class) || class->kind == AST_CLASS_ENUM)
    return;
  const char *head = arena_format(catalogue->arena, "new %s", catalogue_spelling(catalogue, type));
  if (class->outer_instance)
    head = arena_format(catalogue->arena, "(" HOLE ").new %s", class->name);
  LIST_EACH (method, class->methods) {
    if (!method->is_constructor || maker.need->ways.count >= most_ways ||
        !catalogue_can_call(catalogue, method))
      continue;
    Way *way = catalogue_add_call(catalogue, maker.need, head, method, type, maker.depth);
    if (class->outer_instance) {
      NeedList holes = {0};
      LIST_PUSH(catalogue->arena, &holes,
                catalogue_value(catalogue, class->outer_instance->type, maker.depth));
      LIST_APPEND(catalogue->arena, &holes, way->holes);
      way->holes = holes;
    }
  }
}

/* Constants and static methods of the class, or of the one around it, that give one. */
static void add_factories(Maker maker, ClassSymbol *owner) {
  Catalogue *catalogue = maker.catalogue;
  JavaType *wanted = maker.type->symbol->erasure;
  const char *qualifier = catalogue_spelling(catalogue, owner->erasure);
  LIST_EACH (field, owner->fields) {
    if (field->is_enum_constant && owner->erasure == wanted && maker.need->ways.count < MOST_WAYS)
      add(maker, arena_format(catalogue->arena, "%s.%s", qualifier, field->name), USUAL);
  }
  LIST_EACH (method, owner->methods) {
    if (method->modifiers & AST_STATIC && method->declaration &&
        method->origin <= FROM_SOURCEPATH &&
        java_erasure(catalogue->table, method->result) == wanted &&
        maker.need->ways.count < MOST_WAYS && catalogue_can_call(catalogue, method))
      catalogue_add_call(catalogue, maker.need,
                         arena_format(catalogue->arena, "%s.%s", qualifier, method->name), method,
                         owner->type, maker.depth);
  }
}

/* Such a value leads to no further needs. */
static bool is_simple(const Catalogue *catalogue, JavaType *type) {
  const char *spelling = catalogue_spelling(catalogue, type);
  return java_is_primitive(type) || strcmp(spelling, "String") == 0 ||
         strcmp(spelling, "java.io.File") == 0;
}

/* An argument gets no earlier calls as the receiver does, so its setters are ways to make it. */
static void add_setters(Maker maker, ClassSymbol *class) {
  Catalogue *catalogue = maker.catalogue;
  uint32_t made = maker.need->ways.count;
  if (made == 0 || class == catalogue->host || class->origin > FROM_SOURCEPATH)
    return;
  LIST_EACH (method, class->methods) {
    if (maker.need->ways.count == made + MOST_SETTERS || method->modifiers & AST_STATIC ||
        !g_str_has_prefix(method->name, "set") || method->parameter_types.count != 1 ||
        !catalogue_can_call(catalogue, method) ||
        !is_simple(catalogue, method->parameter_types.items[0]))
      continue;
    const char *text =
        arena_format(catalogue->arena, "WitnessBeans.<%s>with(" HOLE ", bean -> bean.%s(" HOLE "))",
                     maker.need->type, method->name);
    add_with(maker, text, RARE, (JavaType *[]){maker.type, method->parameter_types.items[0], NULL});
  }
}

/* The first few given classes that extend or implement the type directly. Together they are
 * tried less often than a stand-in, which alone can fail at will. */
static void add_subclasses(Maker maker) {
  Catalogue *catalogue = maker.catalogue;
  uint32_t first = maker.need->ways.count;
  const Class *class =
      program_find_class(catalogue->bench->finder->program, maker.type->symbol->qualified_name);
  if (!class || class->origin != ORIGIN_GIVEN)
    return;
  LIST_EACH (subtype, class->subtypes) {
    bool is_near = subtype->origin == ORIGIN_GIVEN && subtype->simple_name[0] &&
                   !subtype->is_lambda && maker.need->ways.count < MOST_WAYS;
    ClassSymbol *symbol = is_near ? class_table_find(catalogue->table, subtype->binary_name) : NULL;
    if (symbol && catalogue_can_name(catalogue, symbol->erasure))
      add_constructors(maker, symbol->type,
                       MIN(maker.need->ways.count + WAYS_PER_SUBCLASS, MOST_WAYS));
  }
  for (uint32_t index = first; index < maker.need->ways.count; index++)
    maker.need->ways.items[index].weight =
        MAX(RARE, (OFTEN - USUAL) / (maker.need->ways.count - first));
}

/* The classes whose values do not come from their own constructors. Returns whether it is one. */
static bool add_well_known(Maker maker) {
  Catalogue *catalogue = maker.catalogue;
  JavaType *primitive = java_unboxed(catalogue->table, maker.type->symbol->erasure);
  if (java_is_primitive(primitive)) {
    add_with(maker, arena_format(catalogue->arena, "%s.valueOf(" HOLE ")", maker.need->type), OFTEN,
             (JavaType *[]){primitive, NULL});
  } else if (admits(maker, "java.lang.String")) {
    add_strings(maker);
    if (is_named(maker, "java.lang.Object") || is_named(maker, "java.lang.Comparable"))
      add_stand_in(maker, catalogue_object_stand_in(catalogue), USUAL);
  } else if (admits(maker, "java.lang.Integer")) {
    add(maker, "Integer.valueOf(1)", USUAL);
  } else if (admits(maker, "java.lang.RuntimeException")) {
    add(maker, "new RuntimeException()", USUAL);
    add(maker, "WitnessStage.sharedFailure()", USUAL);
  } else if (is_named(maker, "java.io.File") || is_named(maker, "java.nio.file.Path")) {
    add_files(maker, is_named(maker, "java.io.File") ? "" : ".toPath()");
  } else if (is_named(maker, "java.nio.charset.Charset")) {
    add(maker, "java.nio.charset.StandardCharsets.UTF_8", OFTEN);
  } else if (is_named(maker, "java.util.concurrent.locks.Lock")) {
    add(maker, "new java.util.concurrent.locks.ReentrantLock()", OFTEN);
  } else if (is_named(maker, "java.util.concurrent.locks.ReadWriteLock")) {
    add(maker, "new java.util.concurrent.locks.ReentrantReadWriteLock()", OFTEN);
  } else {
    return false;
  }
  return true;
}

static void add_objects(Maker maker) {
  Catalogue *catalogue = maker.catalogue;
  ClassSymbol *class = class_complete(catalogue->table, maker.type->symbol);
  if (add_well_known(maker))
    return;
  bool is_collection = add_collections(maker);
  if (maker.depth > DEEPEST_VALUE || catalogue->needs.count > MOST_NEEDS)
    return;
  if (!is_collection || class->erasure == known_type(catalogue->table, KNOWN_ITERABLE))
    add_stand_in(maker, catalogue_stand_in(catalogue, maker.type, maker.depth), OFTEN);
  if (is_collection)
    return;
  add_constructors(maker, maker.type, MOST_WAYS);
  add_factories(maker, class);
  if (class->enclosing)
    add_factories(maker, class->enclosing);
  if (class->modifiers & AST_ABSTRACT || class_is_interface(class))
    add_subclasses(maker);
  add_setters(maker, class);
}

static const char *key_of(const Catalogue *catalogue, JavaType *type) {
  return arena_format(catalogue->arena, "%s %s", catalogue_spelling(catalogue, type),
                      java_type_text(catalogue->table, type));
}

Need *catalogue_value(Catalogue *catalogue, JavaType *type, uint32_t depth) {
  type = catalogue_concrete(catalogue, type);
  const char *key = key_of(catalogue, type);
  LIST_EACH (need, catalogue->needs) {
    if (strcmp(need->key, key) == 0)
      return need;
  }
  bool is_nameable = catalogue_can_name(catalogue, type);
  Need *need = catalogue_add_need(catalogue, key,
                                  is_nameable ? catalogue_spelling(catalogue, type) : "Object");
  Maker maker = {catalogue, need, type, depth + 1};
  if (java_is_primitive(type)) {
    catalogue_add_primitives(catalogue, need, type->kind);
    return need;
  }
  if (is_nameable && type->kind == JAVA_ARRAY)
    add_arrays(maker);
  else if (is_nameable)
    add_objects(maker);
  LIST_PUSH(catalogue->arena, &need->ways, (Way){"null", .weight = 2, .is_null = true});
  return need;
}
