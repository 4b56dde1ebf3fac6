find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(CGTSEQ_GMP REQUIRED IMPORTED_TARGET GLOBAL gmpxx)
find_path(CGTSEQ_HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)

# Before version 20, libc++ has std::stop_token only as an experiment. A public header uses it.
include(CheckCXXSourceCompiles)
function(cgtseq_find_needed_flags)
  set(CMAKE_CXX_STANDARD 20)
  check_cxx_source_compiles("#include <stop_token>\nint main() { std::stop_token token; }"
                            CGTSEQ_HAS_STOP_TOKEN)
  if(NOT CGTSEQ_HAS_STOP_TOKEN)
    set(CGTSEQ_NEEDED_FLAGS -fexperimental-library CACHE INTERNAL "Flags that clients need too")
  endif()
endfunction()
cgtseq_find_needed_flags()

# The public headers are those at the top of this folder, and those listed here, which they include.
# A client's include path has only these.
file(GLOB top_headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.hpp)
set(layer_headers
  text/quoting.hpp files/input_file.hpp integer/integer.hpp tree/tree.hpp game/game_store.hpp
  search/search.hpp search/expander.hpp search/rules.hpp search/values/value_search.hpp
  search/winners/rulebook.hpp rulesets/hackenbush/position.hpp rulesets/heaps/findings.hpp
  rulesets/sketch.hpp sequence/info.hpp notation/notation.hpp sums/explanation.hpp formula/call_info.hpp)
foreach(header IN LISTS top_headers layer_headers)
  cmake_path(GET header PARENT_PATH folder)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include/cgtseq/${folder})
  if(CGTSEQ_INSTALL)
    install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/cgtseq/${folder})
  endif()
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${header}
       ${PROJECT_BINARY_DIR}/include/cgtseq/${header} SYMBOLIC)
endforeach()

# formatted.hpp needs fmt's headers, but neither its library nor its header-only mode.
add_library(cgtseq_format INTERFACE)
target_include_directories(cgtseq_format INTERFACE ${PROJECT_SOURCE_DIR}/src/format)
get_target_property(fmt_headers fmt::fmt-header-only INTERFACE_INCLUDE_DIRECTORIES)
target_include_directories(cgtseq_format SYSTEM INTERFACE ${fmt_headers})

add_library(cgtseq_objects OBJECT ../format/formatted.cpp)
set_source_files_properties(../format/formatted.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)

# A unit stays within one layer of docs/architecture.md. Units with no hot loops get less than -O3.
# Each of Highway's kernels includes its own file several times, so it is a unit by itself.
# The table of calls compiles every board game, and GCC's usual limit on inlining would slow them.
set(inline_more $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=100>)
cgtseq_add_unit(cgtseq_objects files_cache -O2 files/record_cache.cpp)
cgtseq_add_unit(cgtseq_objects runtime -O2 text/*.cpp runtime/*.cpp files/*.cpp)
cgtseq_add_unit(cgtseq_objects integer -O3 integer/*.cpp)
cgtseq_add_unit(cgtseq_objects tree_kernel -O3 tree/vector_kernel.cpp)
cgtseq_add_unit(cgtseq_objects tree -O3 tree/*.cpp)
cgtseq_add_unit(cgtseq_objects game -O3 game/*.cpp)
cgtseq_add_unit(cgtseq_objects game_loopy -O1 game/loopy/*.cpp)
cgtseq_add_unit(cgtseq_objects notation -O2 notation/*.cpp)
cgtseq_add_unit(cgtseq_objects search_misere -O2 search/misere/*.cpp)
cgtseq_add_unit(cgtseq_objects search -O3 search/*/*.cpp)
cgtseq_add_unit(cgtseq_objects rulesets_hackenbush -O3 rulesets/hackenbush/*.cpp)
cgtseq_add_unit(cgtseq_objects rulesets_heap_kernel -O3 rulesets/heaps/kernel.cpp)
cgtseq_add_unit(cgtseq_objects rulesets_graph_files -O1 rulesets/graphs/builder.cpp
                rulesets/graphs/dimacs.cpp rulesets/graphs/edge_list.cpp rulesets/graphs/graph_file.cpp)
cgtseq_add_unit(cgtseq_objects rulesets_graphs -O2 rulesets/graphs/*.cpp rulesets/chomp/chomp.cpp)
cgtseq_add_unit(cgtseq_objects rulesets_quotients -O2 rulesets/heaps/misere/*.cpp)
cgtseq_add_unit(cgtseq_objects rulesets_sweeps -O3 rulesets/puzzles/*.cpp rulesets/chomp/*.cpp)
cgtseq_add_unit(cgtseq_objects rulesets -O3 rulesets/*.cpp rulesets/*/*.cpp)
cgtseq_add_unit(cgtseq_objects sums_retrograde -O2 sums/atlas.cpp sums/retrograde.cpp)
cgtseq_add_unit(cgtseq_objects sums -O1 sums/*.cpp)
cgtseq_add_unit(cgtseq_objects sequence -O3 sequence/*.cpp)
cgtseq_add_unit(cgtseq_objects lines -O3 lines/*.cpp)
cgtseq_add_unit(cgtseq_objects formula_calls "-O3;${inline_more}" formula/call_table.cpp)
cgtseq_add_unit(cgtseq_objects formula_binder -O1 formula/bind*.cpp formula/sorts.cpp formula/read.cpp
                formula/calls.cpp formula/define.cpp formula/heap_rule.cpp formula/graphs.cpp
                formula/program.cpp formula/table_shape.cpp formula/shipped*.cpp)
cgtseq_add_unit(cgtseq_objects formula_games -O2 formula/defined_*.cpp formula/game_*.cpp
                formula/closed_games.cpp formula/list_functions.cpp formula/number_lists.cpp
                formula/move_names.cpp formula/position_text.cpp)
cgtseq_add_unit(cgtseq_objects formula -O3 formula/*.cpp)
cgtseq_add_unit(cgtseq_objects api_texts -O1 api/stored.cpp api/reports.cpp api/reasons.cpp
                api/rules.cpp api/board.cpp api/games.cpp api/game_sum.cpp api/table*.cpp
                api/starters.cpp)
cgtseq_add_unit(cgtseq_objects api -O3 api/*.cpp)
cgtseq_add_unit(cgtseq_objects bfile_reports -O1 bfile/entries/*.cpp bfile/check/diagnose.cpp
                bfile/check/identity.cpp bfile/read/report.cpp bfile/write/file_name.cpp
                bfile/write/draft.cpp bfile/write/header.cpp bfile/write/extend.cpp)
cgtseq_add_unit(cgtseq_objects bfile -O3 bfile/*/*.cpp)
cgtseq_add_unit(cgtseq_objects draw -O1 draw/*.cpp)
# The cache of a search holds fingerprints, so it is void once the sources that make them change.
file(GLOB_RECURSE keyed CONFIGURE_DEPENDS search/*pp rulesets/boards/*pp rulesets/graphs/*pp
     rulesets/chomp/*pp formula/*pp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${keyed})
set(digest ${PROJECT_VERSION})
foreach(source IN LISTS keyed)
  file(MD5 ${source} own)
  string(MD5 digest ${digest}${own})
endforeach()
string(SUBSTRING ${digest} 0 16 digest)
set_source_files_properties(files/record_cache.cpp ${CMAKE_CURRENT_BINARY_DIR}/units/files_cache.cpp
                            PROPERTIES COMPILE_DEFINITIONS CGTSEQ_SOURCE_DIGEST=0x${digest}U)
set_target_properties(cgtseq_objects PROPERTIES POSITION_INDEPENDENT_CODE ON
                      CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_compile_features(cgtseq_objects PRIVATE cxx_std_20)
# The same objects serve both libraries, and this keeps them as fast as static code.
target_compile_options(cgtseq_objects PRIVATE -fno-semantic-interposition ${CGTSEQ_NEEDED_FLAGS})
# A short vector loop that straddles two cache lines runs at two thirds of its speed.
target_compile_options(cgtseq_objects PRIVATE -falign-loops=32)
# Highway is used as headers alone, and its debug checks would need its library.
target_compile_definitions(cgtseq_objects PRIVATE CGTSEQ_VERSION="${PROJECT_VERSION}"
                                                  HWY_IS_DEBUG_BUILD=0)
target_include_directories(cgtseq_objects PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(cgtseq_objects SYSTEM PRIVATE ${CGTSEQ_HIGHWAY_INCLUDE_DIR})
target_link_libraries(cgtseq_objects PRIVATE PkgConfig::CGTSEQ_GMP Threads::Threads
                      Iconv::Iconv cgtseq_format nlohmann_json::nlohmann_json)
target_precompile_headers(cgtseq_objects PRIVATE <gmpxx.h> <algorithm> <charconv> <chrono> <deque>
  <functional> <map> <memory> <mutex> <numeric> <optional> <span> <stop_token> <string>
  <unordered_map> <variant> <vector> <formatted.hpp>)
cgtseq_enable_warnings(cgtseq_objects)

add_library(cgtseq STATIC $<TARGET_OBJECTS:cgtseq_objects>)
add_library(cgtseq_shared SHARED $<TARGET_OBJECTS:cgtseq_objects>)
foreach(library cgtseq cgtseq_shared)
  add_library(cgtseq::${library} ALIAS ${library})
  target_compile_features(${library} PUBLIC cxx_std_20)
  target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>
                                               $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(${library} PUBLIC PkgConfig::CGTSEQ_GMP PRIVATE Threads::Threads
                        ${Iconv_LIBRARIES})
  target_compile_options(${library} PUBLIC ${CGTSEQ_NEEDED_FLAGS})
  target_link_options(${library} PUBLIC ${CGTSEQ_NEEDED_FLAGS})
endforeach()
set_target_properties(cgtseq_shared PROPERTIES OUTPUT_NAME cgtseq VERSION ${PROJECT_VERSION}
                      SOVERSION ${PROJECT_VERSION_MAJOR})
if(NOT APPLE)
  target_link_options(cgtseq_shared PRIVATE
                      LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
