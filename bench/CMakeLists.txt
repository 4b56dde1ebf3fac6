find_package(benchmark REQUIRED)
find_package(fmt REQUIRED)

# The tests' plain reference is the baseline for game values.
set(support ${PROJECT_SOURCE_DIR}/tests/support)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_bench.cpp)
add_executable(cgtseq_benchmarks ${sources} ${support}/files.cpp ${support}/plain_games.cpp)
target_include_directories(cgtseq_benchmarks PRIVATE ${PROJECT_SOURCE_DIR}/tests
                                                     ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(cgtseq_benchmarks PRIVATE CGTSEQ_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(cgtseq_benchmarks PRIVATE cgtseq cgtseq_format fmt::fmt benchmark::benchmark_main)
cgtseq_enable_warnings(cgtseq_benchmarks)

add_executable(cgtseq_positions rulesets/hackenbush/positions.cpp)
target_include_directories(cgtseq_positions PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(cgtseq_positions PRIVATE cgtseq)
cgtseq_enable_warnings(cgtseq_positions)

add_executable(cgtseq_heap_baseline rulesets/heaps/baselines.cpp)
target_include_directories(cgtseq_heap_baseline PRIVATE ${PROJECT_SOURCE_DIR}/tests
                                                        ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(cgtseq_heap_baseline PRIVATE cgtseq)
cgtseq_enable_warnings(cgtseq_heap_baseline)

add_executable(cgtseq_second_method second_method.cpp)
target_include_directories(cgtseq_second_method PRIVATE ${PROJECT_SOURCE_DIR}/tests
                                                        ${PROJECT_SOURCE_DIR}/src)
target_compile_features(cgtseq_second_method PRIVATE cxx_std_20)
cgtseq_enable_warnings(cgtseq_second_method)
