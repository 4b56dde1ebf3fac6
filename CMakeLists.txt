cmake_minimum_required(VERSION 3.22)
project(cgtseq VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Game trees as integers: OEIS A106486 and its family, game values, Hackenbush")

set(checks_by_default ${PROJECT_IS_TOP_LEVEL})
if(DEFINED BUILD_TESTING AND NOT BUILD_TESTING)
  set(checks_by_default OFF)
endif()
option(CGTSEQ_BUILD_PROGRAM "Build the cgtseq program" ${PROJECT_IS_TOP_LEVEL})
if(PROJECT_IS_TOP_LEVEL)
  set(CGTSEQ_BUILD_PYTHON AUTO CACHE STRING "Build the Python module: ON, OFF, or AUTO if it can be")
endif()
option(CGTSEQ_BUILD_TESTS "Build the tests (needs GoogleTest)" ${checks_by_default})
option(CGTSEQ_BUILD_BENCHMARKS "Build the benchmarks (needs Google Benchmark)" ${checks_by_default})
option(CGTSEQ_BUILD_FUZZERS "Build the libFuzzer targets (needs clang)" OFF)
option(CGTSEQ_WARNINGS_AS_ERRORS "Fail the build on a warning" OFF)
option(CGTSEQ_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
include(GNUInstallDirs)

function(cgtseq_enable_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion)
  if(CGTSEQ_WARNINGS_AS_ERRORS)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  # GCC 12 warns falsely inside std::string at -O3 (its bug 105329), and in more ways when the
  # header is precompiled.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-stringop-overflow -Wno-array-bounds)
  endif()
endfunction()

# Most of the time of a build would go on reading the same headers for each file.
function(cgtseq_precompile target)
  target_precompile_headers(${target} PRIVATE <gmpxx.h> <algorithm> <chrono> <functional> <map>
                            <memory> <optional> <span> <stop_token> <string> <thread>
                            <unordered_map> <vector> ${ARGN})
endfunction()

# A module that another program loads keeps its copy of the library to itself. It is compiled as one
# unit, since most of the time would go on its host's headers.
function(cgtseq_make_binding target)
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  endif()
  if(NOT APPLE)
    target_link_options(${target} PRIVATE LINKER:--exclude-libs,ALL)
  endif()
endfunction()

add_subdirectory(src/cgtseq)
if(CGTSEQ_BUILD_PROGRAM OR CGTSEQ_BUILD_TESTS)
  add_subdirectory(src/cli)
endif()
if(CGTSEQ_BUILD_PYTHON)
  add_subdirectory(src/python)
endif()
if(CGTSEQ_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(CGTSEQ_BUILD_FUZZERS)
  add_subdirectory(tests/fuzz)
endif()
if(CGTSEQ_BUILD_BENCHMARKS)
  add_subdirectory(bench)
endif()
if(CGTSEQ_INSTALL)
  add_subdirectory(src/package)
endif()
