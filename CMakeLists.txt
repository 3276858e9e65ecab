cmake_minimum_required(VERSION 3.25)
project(mudlark VERSION 0.3.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(MUDLARK_TESTS "Build the tests" OFF)
option(MUDLARK_UNITY "Compile each folder as one unit" ON)
option(MUDLARK_FUZZ "Build the fuzzer, which needs clang" OFF)

find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(crypt REQUIRED IMPORTED_TARGET libxcrypt)
# The build that unwinds by exceptions, so that destructors run.
pkg_check_modules(lua REQUIRED IMPORTED_TARGET lua5.4-c++)
pkg_check_modules(ssh REQUIRED IMPORTED_TARGET libssh>=0.10)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

# Shop prices depend on each float operation being rounded, so none may be fused.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    -ffp-contract=off)
# The optimiser takes a copy of an empty std::optional for a use of its value: GCC bug 80635.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
# GCC takes every source of a unity build for a header, where private types would be a mistake.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
# GCC 13 and 14 suspect any reference from a function that was given a temporary.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  add_compile_options(-Wno-dangling-reference)
endif()
# Most units then compile without a pause for GCC's garbage collector. It is in kilobytes.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=262144>)

# Reading these is most of the time that a source takes, so they are compiled once.
# ccache needs the option to see that.
set(common_headers <algorithm> <array> <charconv> <chrono> <deque> <filesystem> <functional> <map>
                   <memory> <optional> <set> <span> <string> <unordered_map> <variant> <vector>
                   <fmt/core.h>)
set(json_headers <boost/json/parse.hpp> <boost/json/serialize.hpp> <boost/json/value.hpp>)
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)

# Keeps the checkout's place out of __FILE__, so that two checkouts can share a compiler cache.
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)

# Compiles each folder of a target as one unit, which reads its headers and instantiates its
# templates once. Unlike batches of a fixed size, no other unit changes when a file is added.
function(unite_folders target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${MUDLARK_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

add_subdirectory(src)
add_subdirectory(bench)
add_subdirectory(examples/lost-property)

# The program finds its content at ../share/mudlark, in the build tree as when installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/content ${PROJECT_BINARY_DIR}/share/mudlark SYMBOLIC)

if(MUDLARK_TESTS OR MUDLARK_FUZZ)
  add_subdirectory(fuzz)
endif()
if(MUDLARK_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(clients/mudlet)
endif()
add_subdirectory(web)
add_subdirectory(packaging)
