file(CONFIGURE OUTPUT headers.cpp CONTENT "")
add_library(mudlark_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/headers.cpp)
target_link_libraries(mudlark_headers PRIVATE fmt::fmt)
target_precompile_headers(mudlark_headers PRIVATE ${common_headers})

add_library(mudlark_json_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/headers.cpp)
target_link_libraries(mudlark_json_headers PRIVATE fmt::fmt Boost::json)
target_precompile_headers(mudlark_json_headers PRIVATE ${common_headers} ${json_headers})

# Each folder is a library that links only what it may include: see docs/architecture.md.
function(mudlark_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(mudlark_${name} STATIC ${sources})
  target_include_directories(mudlark_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(mudlark_${name} ${ARGN})
  if(name MATCHES "^(base|formats|asylum)$")
    target_precompile_headers(mudlark_${name} REUSE_FROM mudlark_headers)
  else()
    target_precompile_headers(mudlark_${name} REUSE_FROM mudlark_json_headers)
  endif()
  unite_folders(mudlark_${name})
endfunction()

# A game that is played in sessions.
macro(mudlark_game name)
  mudlark_library(${name} PUBLIC mudlark_session mudlark_formats)
  list(APPEND games mudlark_${name})
endmacro()

mudlark_library(base PUBLIC fmt::fmt PRIVATE Boost::headers PkgConfig::utf8proc)

mudlark_library(formats PUBLIC mudlark_base PRIVATE Boost::headers tomlplusplus::tomlplusplus)
# The stock rulesets are built in, as a list of names and texts.
set(rulesets ${PROJECT_SOURCE_DIR}/content/rulesets)
file(GLOB_RECURSE ruleset_files CONFIGURE_DEPENDS RELATIVE ${rulesets} ${rulesets}/*.toml)
foreach(name IN LISTS ruleset_files)
  file(READ ${rulesets}/${name} text)
  string(APPEND stock_rulesets "{\"${name}\", R\"toml(${text})toml\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${rulesets}/${name})
endforeach()
file(CONFIGURE OUTPUT generated/stock_rulesets.inc CONTENT "@stock_rulesets@" @ONLY)
target_include_directories(mudlark_formats PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

mudlark_library(session PUBLIC mudlark_base Boost::json)
mudlark_library(store PUBLIC mudlark_session
                      PRIVATE mudlark_formats SQLite::SQLite3 Threads::Threads)
mudlark_library(net PUBLIC mudlark_session mudlark_formats
                    PRIVATE OpenSSL::SSL PkgConfig::ssh ZLIB::ZLIB Threads::Threads)
mudlark_library(asylum PUBLIC mudlark_formats)
mudlark_library(lobby PUBLIC mudlark_session PRIVATE PkgConfig::sodium PkgConfig::crypt)
mudlark_game(realm)
target_link_libraries(mudlark_realm PRIVATE PkgConfig::lua)
mudlark_game(arena)
mudlark_game(dungeon)
mudlark_library(tools PUBLIC ${games} mudlark_asylum mudlark_lobby)
mudlark_library(studio PUBLIC mudlark_tools)
mudlark_library(lsp PUBLIC mudlark_tools)
mudlark_library(app PUBLIC mudlark_studio mudlark_lsp mudlark_net mudlark_store PRIVATE CLI11::CLI11)

add_executable(mudlark app/main.cpp)
target_link_libraries(mudlark PRIVATE mudlark_app)
set_source_files_properties(base/version.cpp
                            PROPERTIES COMPILE_DEFINITIONS MUDLARK_VERSION="${PROJECT_VERSION}")
