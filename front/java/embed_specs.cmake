# Writes to OUTPUT a table of builtin_specs.h: <NAME>S, with <NAME>_COUNT rows, from the files
# under FOLDER that have EXTENSION.

file(GLOB_RECURSE paths RELATIVE ${FOLDER} ${FOLDER}/*.${EXTENSION})
list(SORT paths)
list(LENGTH paths count)

set(rows "")
foreach(path IN LISTS paths)
  file(READ ${FOLDER}/${path} bytes HEX)
  string(REGEX REPLACE ".." "\\\\x\\0" text "${bytes}")
  string(APPEND rows "    {\"${path}\", \"${text}\"},\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"front/java/builtin_specs.h\"\n\n"
     "const BuiltinSpec ${NAME}S[] = {\n${rows}};\n\n"
     "const size_t ${NAME}_COUNT = ${count};\n")
