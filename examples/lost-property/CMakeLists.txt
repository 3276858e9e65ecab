# It links nothing of Mudlark's: an IGM needs only the game's files.
add_executable(lost-property lost_property.cpp)
