find_package(GTest REQUIRED CONFIG)
find_package(fmt REQUIRED)
include(GoogleTest)

add_executable(cgtseq_example ${PROJECT_SOURCE_DIR}/docs/example/example.cpp)
set_target_properties(cgtseq_example PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(cgtseq_example PRIVATE cgtseq_shared)

# The tests take longer to compile than to run, and -Og compiles quickest. The plain references do
# most of the running, so those that stand in files of their own are optimized.
add_executable(cgtseq_tests)
cgtseq_add_unit(cgtseq_tests support -O1 support/*.cpp)
cgtseq_add_unit(cgtseq_tests search -Og search/*_test.cpp)
cgtseq_add_unit(cgtseq_tests rulesets -Og rulesets/*/*_test.cpp)
cgtseq_add_unit(cgtseq_tests games -Og game/*_test.cpp notation/*_test.cpp draw/*_test.cpp)
cgtseq_add_unit(cgtseq_tests sequences -Og sequence/*_test.cpp formula/*_test.cpp)
cgtseq_add_unit(cgtseq_tests numbers -Og integer/*_test.cpp tree/*_test.cpp runtime/*_test.cpp)
cgtseq_add_unit(cgtseq_tests files -Og */*_test.cpp)
add_dependencies(cgtseq_tests cgtseq_program cgtseq_example)
foreach(optional cgtseq_gp cgtseq_mpi)
  if(TARGET ${optional})
    add_dependencies(cgtseq_tests ${optional})
  endif()
endforeach()
target_include_directories(cgtseq_tests PRIVATE . ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(cgtseq_tests PRIVATE CGTSEQ_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                CGTSEQ_PROGRAM_DIR="${PROJECT_BINARY_DIR}"
                           CGTSEQ_SHARED_LIBRARY="$<TARGET_FILE:cgtseq_shared>"
                           CGTSEQ_OBJECTS="$<JOIN:$<TARGET_OBJECTS:cgtseq_objects>,|>")
target_link_libraries(cgtseq_tests PRIVATE cgtseq cgtseq_format fmt::fmt GTest::gmock GTest::gtest_main)
cgtseq_enable_warnings(cgtseq_tests)
# GCC warns falsely at -Og.
target_compile_options(cgtseq_tests PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

# The tests that take over two seconds get the label "long", and scripts/test runs them only with
# --all. A few stay unlabelled, because they are the main tests of a client.
set(long_tests
    Long.* Capped* Interruption.Leaves* Interruption.SaysHowFar* Interruption.Keeps*
    Budget.IsSharedByALoop* Classroom.TheWinnerIsGiven* Data.ThePublishedBfilesOfHeapGames*
    GameSequences.AgreeWith* GameSequences.GiveTheListed* GameSum.LeavesAnImpartialGame*
    HeapSolver.EachKindOfMask* HeapSolver.ValuesPastOneSweep* Notation.AValueOfMillions*
    Output.EveryCommandTakes* Output.ProgressShows* Threads.GoOnWhen*
    */Damage.OfOneByte* Python.test_calls Python.test_winners)
list(JOIN long_tests : filter)
gtest_discover_tests(cgtseq_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES TEST_FILTER "${filter}"
                     PROPERTIES LABELS long)
gtest_discover_tests(cgtseq_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES TEST_FILTER "-${filter}")

# The tests of both bindings are in pytest. A module that was built with a sanitizer needs its
# runtime to be loaded first.
set(CGTSEQ_TEST_PRELOAD "" CACHE STRING "LD_PRELOAD for the tests of the bindings")
function(cgtseq_add_pytest name file)
  add_test(NAME ${name} COMMAND ${CGTSEQ_PYTHON} -B -m pytest -q ${file})
  set_property(TEST ${name} PROPERTY ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python ${ARGN})
  if(name IN_LIST long_tests)
    set_property(TEST ${name} PROPERTY LABELS long)
  endif()
  if(CGTSEQ_TEST_PRELOAD)
    # Neither Python nor gp frees all that it holds at exit.
    set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT
                 LD_PRELOAD=${CGTSEQ_TEST_PRELOAD} ASAN_OPTIONS=detect_leaks=0)
  endif()
endfunction()

if(TARGET cgtseq_python)
  execute_process(COMMAND ${CGTSEQ_PYTHON} -c "import numpy, pytest"
                  RESULT_VARIABLE lacks_pytest ERROR_QUIET)
  if(lacks_pytest)
    set(level WARNING)
    if(NOT CGTSEQ_BUILD_PYTHON STREQUAL "AUTO")
      set(level FATAL_ERROR)
    endif()
    message(${level} "The bindings cannot be tested: ${CGTSEQ_PYTHON} lacks pytest or NumPy")
    return()
  endif()
  add_dependencies(cgtseq_tests cgtseq_python)
  file(GLOB files CONFIGURE_DEPENDS python/test_*.py)
  foreach(file IN LISTS files)
    cmake_path(GET file STEM name)
    cgtseq_add_pytest(Python.${name} ${file})
  endforeach()
  if(TARGET cgtseq_gp)
    cgtseq_add_pytest(GP.test_gp ${CMAKE_CURRENT_SOURCE_DIR}/gp/test_gp.py
                      CGTSEQ_GP_SCRIPT=${PROJECT_BINARY_DIR}/cgtseq.gp)
  endif()
endif()
