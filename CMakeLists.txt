cmake_minimum_required(VERSION 3.20)
project(surety VERSION 0.1.0 LANGUAGES C)

set(CMAKE_C_STANDARD 23)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -Werror -ffp-contract=off)

find_package(PkgConfig REQUIRED)
pkg_check_modules(SYSTEM REQUIRED IMPORTED_TARGET glib-2.0 z3 mpfr libpcre2-8 jansson libzip)

# One library for each layer. A layer links only to the one below it.
function(add_layer name below)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  if(sources)
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${below})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
  else()
    add_library(${name} INTERFACE)
    target_link_libraries(${name} INTERFACE ${below})
  endif()
endfunction()

add_layer(core "PkgConfig::SYSTEM;m")
add_layer(prover core)
add_layer(front prover)
