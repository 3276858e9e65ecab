find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(mudlark_tests ${sources} ../examples/jar/jar.cpp)
add_dependencies(mudlark_tests mudlark lost-property)
target_precompile_headers(mudlark_tests PRIVATE ${common_headers} ${json_headers} <gmock/gmock.h>)
unite_folders(mudlark_tests)
target_include_directories(mudlark_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ../examples)
target_link_libraries(mudlark_tests PRIVATE mudlark_tools mudlark_net mudlark_store
                                            GTest::gmock_main rapidcheck SQLite::SQLite3
                                            mudlark_fuzz_parse_targets mudlark_fuzz_play_targets
                                            mudlark_app)
set_source_files_properties(support/paths.cpp
                            PROPERTIES COMPILE_DEFINITIONS MUDLARK_ROOT="${PROJECT_SOURCE_DIR}")
# For support/fault_injection.cpp.
target_link_options(mudlark_tests PRIVATE LINKER:--wrap=_Znwm)

gtest_discover_tests(mudlark_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
                     PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
