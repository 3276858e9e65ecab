find_program(NPM npm REQUIRED)

# The program serves what lies at ../share/mudlark-web, in the build tree as when installed.
set(site ${PROJECT_BINARY_DIR}/share/mudlark-web)
set(bundled @xterm/xterm @xterm/addon-fit @fontsource/alegreya @fontsource/ibm-plex-mono)
list(TRANSFORM bundled REPLACE ".+" "node_modules/\\0/LICENSE" OUTPUT_VARIABLE licences)
set(in_studio
    react react-dom react-is scheduler downshift compute-scroll-into-view prop-types @babel/runtime
    d3-color d3-dispatch d3-drag d3-ease d3-interpolate d3-selection d3-timer d3-transition d3-zoom
    @codemirror/view @lezer/common @marijn/find-cluster-break crelt style-mod w3c-keyname)
list(TRANSFORM in_studio REPLACE ".+" "node_modules/\\0/LICENSE" OUTPUT_VARIABLE studio_licences)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*)

add_custom_command(
  OUTPUT ${site}/main.js
  COMMAND ./install
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${site}
  COMMAND ${NPM} run --silent bundle -- --outdir=${site}
  COMMAND ${CMAKE_COMMAND} -E cat ${licences} > ${site}/licences.txt
  COMMAND ${CMAKE_COMMAND} -E cat ${studio_licences} > ${site}/studio/licences.txt
  DEPENDS ${sources} package.json package-lock.json tsconfig.json
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Bundling the web client"
  VERBATIM)
add_custom_target(mudlark_web DEPENDS ${site}/main.js)
add_dependencies(mudlark mudlark_web)

if(MUDLARK_TESTS)
  foreach(step prepare unit browser)
    add_test(NAME Web.${step} COMMAND ${NPM} run --silent test:${step}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  endforeach()
  set_tests_properties(Web.prepare PROPERTIES FIXTURES_SETUP web)
  set_tests_properties(Web.unit Web.browser PROPERTIES FIXTURES_REQUIRED web
                       ENVIRONMENT MUDLARK=$<TARGET_FILE:mudlark>)
  # They are one test to ctest, and some play in real time.
  set_tests_properties(Web.browser PROPERTIES TIMEOUT 1800)

endif()
