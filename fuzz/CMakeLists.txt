# The tests run the targets on their seeds. Only the `fuzz` preset links them with libFuzzer.
file(GLOB shared CONFIGURE_DEPENDS *.cpp)
list(FILTER shared EXCLUDE REGEX "/main.cpp$")

function(fuzz_library name)
  add_library(${name} STATIC ${ARGN})
  target_include_directories(${name} PUBLIC . ../tests)
  target_link_libraries(${name} PUBLIC mudlark_net)
  target_precompile_headers(${name} REUSE_FROM mudlark_json_headers)
  unite_folders(${name})
endfunction()

# `kind` is parse or play. The rest are sources that the tests would otherwise supply.
function(fuzzer kind)
  set(name mudlark_fuzz_${kind})
  file(GLOB sources CONFIGURE_DEPENDS ${kind}/*.cpp)
  fuzz_library(${name}_targets ${sources})
  target_link_libraries(${name}_targets PUBLIC mudlark_fuzz_shared)
  if(MUDLARK_FUZZ)
    set(support old_games.cpp paths.cpp worlds.cpp)
    list(TRANSFORM support PREPEND ../tests/support/)
    add_executable(${name} main.cpp ${support} ${ARGN})
    target_compile_definitions(${name} PRIVATE MUDLARK_ROOT="${PROJECT_SOURCE_DIR}")
    target_link_options(${name} PRIVATE -fsanitize=fuzzer -fuse-ld=mold)
    unite_folders(${name})
  else()
    add_library(${name} OBJECT main.cpp)
  endif()
  target_compile_definitions(${name} PRIVATE MUDLARK_TARGETS=${kind}_targets)
  target_link_libraries(${name} PRIVATE ${name}_targets)
endfunction()

fuzz_library(mudlark_fuzz_shared ${shared})

# Building the games with sanitizers takes long, so the parsers that lie among them are picked out.
file(GLOB drafter CONFIGURE_DEPENDS ../src/tools/ruleset/draft/*.cpp)
list(FILTER drafter EXCLUDE REGEX "/draft.cpp$")
set(parsers app/config.cpp app/door_config.cpp app/output.cpp lobby/ssh_keys.cpp lsp/rpc.cpp
            realm/lua/patterns.cpp)
list(TRANSFORM parsers PREPEND ../src/)
fuzzer(parse ${parsers} ${drafter})
target_link_libraries(mudlark_fuzz_parse_targets PUBLIC mudlark_asylum PkgConfig::sodium)

fuzzer(play ../tests/support/test_realm.cpp ../tests/support/test_server.cpp)
target_link_libraries(mudlark_fuzz_play_targets PUBLIC mudlark_tools)
