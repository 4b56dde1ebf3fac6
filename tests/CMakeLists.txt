find_package(GTest REQUIRED CONFIG)
find_package(fmt REQUIRED)
include(GoogleTest)

add_executable(cgtseq_example ${PROJECT_SOURCE_DIR}/docs/example/example.cpp)
set_target_properties(cgtseq_example PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(cgtseq_example PRIVATE cgtseq_shared)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
add_executable(cgtseq_tests ${sources})
add_dependencies(cgtseq_tests cgtseq_program cgtseq_example)
target_include_directories(cgtseq_tests PRIVATE . ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(cgtseq_tests PRIVATE CGTSEQ_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                CGTSEQ_PROGRAM_DIR="${PROJECT_BINARY_DIR}"
                           CGTSEQ_SHARED_LIBRARY="$<TARGET_FILE:cgtseq_shared>")
target_link_libraries(cgtseq_tests PRIVATE cgtseq fmt::fmt GTest::gmock GTest::gtest_main)
target_precompile_headers(cgtseq_tests PRIVATE <gmock/gmock.h> <gmpxx.h> <filesystem> <random>)
target_compile_options(cgtseq_tests PRIVATE -O1)  # the tests take longer to compile than to run
cgtseq_enable_warnings(cgtseq_tests)
gtest_discover_tests(cgtseq_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)
