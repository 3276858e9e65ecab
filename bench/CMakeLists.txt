add_executable(arena_balance EXCLUDE_FROM_ALL arena_balance.cpp)
target_link_libraries(arena_balance PRIVATE mudlark_arena)

add_executable(asylum_pace EXCLUDE_FROM_ALL asylum_pace.cpp)
target_link_libraries(asylum_pace PRIVATE mudlark_asylum)
target_compile_definitions(asylum_pace PRIVATE ASYLUM_CONTENT="${PROJECT_SOURCE_DIR}/content/asylum")

add_executable(dungeon_balance EXCLUDE_FROM_ALL dungeon_balance.cpp)
target_link_libraries(dungeon_balance PRIVATE mudlark_dungeon)
target_compile_definitions(dungeon_balance
                           PRIVATE DUNGEON_CONTENT="${PROJECT_SOURCE_DIR}/content/dungeon")

add_executable(bad_clients EXCLUDE_FROM_ALL bad_clients.cpp)
target_link_libraries(bad_clients PRIVATE mudlark_base Threads::Threads)

add_executable(populate EXCLUDE_FROM_ALL populate.cpp)
target_link_libraries(populate PRIVATE mudlark_tools mudlark_store PkgConfig::sodium)

add_executable(dungeon_bots EXCLUDE_FROM_ALL dungeon_bots.cpp)
target_link_libraries(dungeon_bots PRIVATE mudlark_base)

add_executable(bare_commit EXCLUDE_FROM_ALL bare_commit.cpp)
target_link_libraries(bare_commit PRIVATE fmt::fmt SQLite::SQLite3)

add_executable(scaling EXCLUDE_FROM_ALL scaling.cpp)
target_link_libraries(scaling PRIVATE mudlark_tools mudlark_store)

add_executable(lua_command EXCLUDE_FROM_ALL lua_command.cpp)
target_link_libraries(lua_command PRIVATE mudlark_tools)

add_executable(edit_hold EXCLUDE_FROM_ALL edit_hold.cpp)
target_link_libraries(edit_hold PRIVATE mudlark_tools)

add_executable(busy_builders EXCLUDE_FROM_ALL busy_builders.cpp)
target_link_libraries(busy_builders PRIVATE mudlark_base Boost::headers Threads::Threads)

add_executable(dungeon_stairs EXCLUDE_FROM_ALL dungeon_stairs.cpp)
target_link_libraries(dungeon_stairs PRIVATE mudlark_tools)

add_executable(transport_bots EXCLUDE_FROM_ALL transport_bots.cpp)
target_link_libraries(transport_bots PRIVATE mudlark_base Boost::headers OpenSSL::SSL PkgConfig::ssh)
