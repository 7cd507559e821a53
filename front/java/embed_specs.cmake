# Writes to OUTPUT the table of builtin_specs.h, from the `.spec` files under the folder SPECS.

file(GLOB_RECURSE paths RELATIVE ${SPECS} ${SPECS}/*.spec)
list(SORT paths)
list(LENGTH paths count)

set(rows "")
foreach(path IN LISTS paths)
  file(READ ${SPECS}/${path} bytes HEX)
  string(REGEX REPLACE ".." "\\\\x\\0" text "${bytes}")
  string(APPEND rows "    {\"${path}\", \"${text}\"},\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"front/java/builtin_specs.h\"\n\n"
     "const BuiltinSpec BUILTIN_SPECS[] = {\n${rows}};\n\n"
     "const size_t BUILTIN_SPEC_COUNT = ${count};\n")
