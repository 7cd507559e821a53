cmake_minimum_required(VERSION 3.20)
project(surety VERSION 0.1.0 LANGUAGES C)

option(BUILD_TESTING "Build the tests, which need cmocka, Python 3 and a JDK" ON)
option(SURETY_WERROR "Treat compiler warnings as errors" ON)
option(SURETY_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SURETY_AUDIT "Have Z3 check each proof of the ground solver; implied by SURETY_SANITIZE" OFF)
option(SURETY_FUZZ "Build the fuzz targets with libFuzzer, which needs Clang" OFF)

set(CMAKE_C_STANDARD 23)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Optimised builds keep their assertions: one that trips costs an `unknown`, whereas going on
# could give a false `proved`.
set(CMAKE_C_FLAGS_RELEASE -O2)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
if(SURETY_WERROR)
  add_compile_options(-Werror)
endif()
if(SURETY_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()
if(SURETY_AUDIT OR SURETY_SANITIZE)
  add_compile_definitions(SURETY_AUDIT)
endif()
if(SURETY_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(SYSTEM REQUIRED IMPORTED_TARGET glib-2.0 z3 mpfr libpcre2-8 jansson libzip)

# One library for each layer. A layer links only to the one below it.
function(add_layer name below)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${below})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
endfunction()

add_layer(core "PkgConfig::SYSTEM;m")
add_layer(prover core)
add_layer(front prover)

# The files with an extension under a folder become a table in the binary.
function(embed name folder extension)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.${extension})
  file(CONFIGURE OUTPUT ${name}_list.txt CONTENT "${files}")
  add_custom_command(
    OUTPUT ${name}_table.c
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DFOLDER=${PROJECT_SOURCE_DIR}/${folder}
            -DEXTENSION=${extension} -DOUTPUT=${name}_table.c -P
            ${PROJECT_SOURCE_DIR}/front/java/embed_specs.cmake
    DEPENDS ${files} ${PROJECT_BINARY_DIR}/${name}_list.txt front/java/embed_specs.cmake
    COMMENT "Embedding ${folder}/")
  target_sources(front PRIVATE ${name}_table.c)
endfunction()

embed(BUILTIN_SPEC specs spec)
embed(RUNTIME_SPEC front/java/runtime spec)
embed(WITNESS_HELPER front/witness/java java)
embed(REPORT_PART front/report/html *)

add_executable(surety front/cli/main.c)
target_compile_definitions(front PUBLIC SURETY_VERSION="${PROJECT_VERSION}")
target_link_libraries(surety front)

include(front/cli/install/install.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
