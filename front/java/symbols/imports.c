/* The classes that a unit sees through its package and its imports (JLS 7.5). */
#include "front/java/symbols/completion.h"

/* What the first names of an import stand for: a class, or else a package. */
typedef struct Qualifier {
  ClassSymbol *class;
  Name package;
} Qualifier;

static Qualifier resolve_path(ClassTable *table, const Scope *scope, AstNameList path,
                              uint32_t count) {
  Qualifier qualifier = {NULL, name_intern(table->names, "")};
  for (uint32_t at = 0; at < count; at++) {
    Name name = path.items[at].text;
    qualifier.class = qualifier.class ? class_find_member_class(table, qualifier.class, name)
                                      : package_find_class(table, scope, qualifier.package, name);
    qualifier.package = table_qualify(table, qualifier.package, name);
  }
  return qualifier;
}

static Qualifier resolve_qualifier(ClassTable *table, const Scope *scope, const AstImport *import) {
  Memo *memo = table_memo(table, import->path.items, NULL);
  if (!memo->has_class) {
    Qualifier qualifier =
        resolve_path(table, scope, import->path, import->path.count - !import->is_on_demand);
    memo->class = qualifier.class;
    memo->package = qualifier.package;
    memo->has_class = qualifier.class || table->open_hierarchies == 0;
  }
  return (Qualifier){memo->class, memo->package};
}

ClassSymbol *import_qualifier(ClassTable *table, const Scope *scope, const AstImport *import) {
  return resolve_qualifier(table, scope, import).class;
}

static ClassSymbol *imported_class(ClassTable *table, const Scope *scope, const AstImport *import,
                                   Name name) {
  Qualifier qualifier = resolve_qualifier(table, scope, import);
  if (!qualifier.class)
    return import->is_static ? NULL : package_find_class(table, scope, qualifier.package, name);
  ClassSymbol *member = class_find_member_class(table, qualifier.class, name);
  /* As in javac, only a static import brings in a class that is inherited. */
  bool is_inherited = member && member->enclosing != qualifier.class;
  return is_inherited && import->is_on_demand && !import->is_static ? NULL : member;
}

/* A class that is imported by name hides all others, even if it is missing. */
static ClassSymbol *find_by_name(ClassTable *table, const Scope *scope, const AstImport *import) {
  AstName name = LIST_LAST(import->path);
  ClassSymbol *found = imported_class(table, scope, import, name.text);
  if (found || import->is_static)
    return found;
  Qualifier qualifier = resolve_qualifier(table, scope, import);
  Name written = table_qualify(table, qualifier.package, name.text);
  ClassSymbol *missing = qualifier.class ? table_member_reference(table, qualifier.class, name.text)
                                         : class_table_reference(table, written);
  return scope_need_class(table, scope, span_join(import->path.items[0].span, name.span), missing,
                          written);
}

static ClassSymbol *if_accessible(const AstUnit *unit, ClassSymbol *symbol) {
  if (!symbol || (symbol->modifiers & AST_PUBLIC))
    return symbol;
  return symbol->package == unit->package && !(symbol->modifiers & AST_PRIVATE) ? symbol : NULL;
}

static ClassSymbol *search_modules(ClassTable *table, const Scope *scope, Name name) {
  const AstUnit *unit = scope->unit;
  LIST_EACH (module, unit->imported_modules) {
    NameList packages = module_imported_packages(table, module);
    LIST_EACH (package, packages) {
      ClassSymbol *found = if_accessible(unit, package_find_class(table, scope, package, name));
      if (found)
        return found;
    }
  }
  return NULL;
}

static ClassSymbol *search_unit(ClassTable *table, const Scope *scope, Name name) {
  const AstUnit *unit = scope->unit;
  LIST_EACH (declaration, unit->classes)
    if (declaration->name.text == name && declaration->symbol)
      return class_load(table, declaration->symbol);
  ClassSymbol *found = NULL;
  LIST_EACH (import, unit->imports)
    if (!found && !import.is_on_demand && LIST_LAST(import.path).text == name)
      found = find_by_name(table, scope, &import);
  if (!found)
    found = package_find_class(table, scope, unit->package, name);
  LIST_EACH (import, unit->imports)
    if (!found && import.is_on_demand)
      found = if_accessible(unit, imported_class(table, scope, &import, name));
  if (!found)
    found = if_accessible(
        unit, package_find_class(table, scope, name_intern(table->names, "java.lang"), name));
  return found ? found : search_modules(table, scope, name);
}

/* A skeleton also sees what the source of its class imports. */
static ClassSymbol *search_specified_units(ClassTable *table, const AstUnit *skeletons, Name name) {
  LIST_EACH (skeleton, skeletons->classes) {
    const ClassSymbol *symbol = class_load(table, skeleton->symbol);
    if (symbol->specification != skeleton)
      continue;
    ClassSymbol *found = unit_find_class(table, symbol->scope->unit->scope, name);
    if (found)
      return found;
  }
  return NULL;
}

ClassSymbol *unit_find_class(ClassTable *table, const Scope *unit_scope, Name name) {
  Memo *memo = table_memo(table, unit_scope, name);
  if (!memo->has_class) {
    ClassSymbol *found = search_unit(table, unit_scope, name);
    if (!found && unit_scope->origin == FROM_SPECS)
      found = search_specified_units(table, unit_scope->unit, name);
    memo->class = found;
    memo->has_class = table->open_hierarchies == 0;
  }
  return memo->class;
}

void scope_check_imports(ClassTable *table, const Scope *unit_scope) {
  LIST_EACH (import, unit_scope->unit->imports) {
    if (g_str_equal(import.path.items[0].text, "lombok"))
      continue;
    if (!import.is_static && !import.is_on_demand)
      find_by_name(table, unit_scope, &import);
    Qualifier qualifier = resolve_qualifier(table, unit_scope, &import);
    if (import.is_static && !qualifier.class && qualifier.package[0])
      scope_missing_class(table, unit_scope, import.span, qualifier.package);
  }
}
