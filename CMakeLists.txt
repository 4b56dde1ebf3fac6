cmake_minimum_required(VERSION 3.22)
project(cgtseq VERSION 3.0.0 LANGUAGES CXX
        DESCRIPTION "Game trees as integers: OEIS A106486 and its family, game values, Hackenbush")

set(checks_by_default ${PROJECT_IS_TOP_LEVEL})
if(DEFINED BUILD_TESTING AND NOT BUILD_TESTING)
  set(checks_by_default OFF)
endif()
option(CGTSEQ_BUILD_PROGRAM "Build the cgtseq program" ${PROJECT_IS_TOP_LEVEL})
option(CGTSEQ_BUILD_GP "Build the PARI/GP module, if PARI's headers are found" ${PROJECT_IS_TOP_LEVEL})
option(CGTSEQ_BUILD_MPI "Build cgtseq-mpi, if MPI is found" ${PROJECT_IS_TOP_LEVEL})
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

set(cgtseq_warnings -Wall -Wextra -Wpedantic -Wshadow -Wconversion)

# Looking for warnings takes compile time, so a release does it only if they count as errors.
function(cgtseq_enable_warnings target)
  target_compile_options(${target} PRIVATE
    "$<$<OR:$<BOOL:${CGTSEQ_WARNINGS_AS_ERRORS}>,$<NOT:$<CONFIG:Release>>>:${cgtseq_warnings}>"
    $<$<BOOL:${CGTSEQ_WARNINGS_AS_ERRORS}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC takes each file of a unit for a header, and would warn of the private types in its classes.
    target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
    # GCC 12 warns falsely inside std::string at -O3 (its bug 105329), and in more ways when the
    # header is precompiled.
    if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
      target_compile_options(${target} PRIVATE -Wno-restrict -Wno-stringop-overflow -Wno-array-bounds)
    endif()
  endif()
endfunction()

# cgtseq_add_unit(TARGET NAME LEVEL PATTERN...)
#
# Compiles the sources that match the patterns as one translation unit. File by file, the build takes
# nearly three times as long, because each file repeats the same headers and templates. The price is
# that private names must differ within a unit. -DCMAKE_UNITY_BUILD=OFF compiles each file by itself.
#
# LEVEL is the optimization of a release, such as -O2. A source that an earlier unit of the target has
# taken is left out. The patterns are relative to the current folder.
function(cgtseq_add_unit target name level)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  get_property(taken TARGET ${target} PROPERTY CGTSEQ_TAKEN)
  list(REMOVE_ITEM sources ${taken} "")
  set_property(TARGET ${target} APPEND PROPERTY CGTSEQ_TAKEN ${sources})
  if(CMAKE_UNITY_BUILD OR NOT DEFINED CMAKE_UNITY_BUILD)
    list(TRANSFORM sources REPLACE ".+" "#include \"\\0\"\n" OUTPUT_VARIABLE lines)
    list(JOIN lines "" text)
    set(sources ${CMAKE_CURRENT_BINARY_DIR}/units/${name}.cpp)
    file(CONFIGURE OUTPUT ${sources} CONTENT "${text}" @ONLY)
  endif()
  # The page is downloaded, so there the units that need no speed are made small.
  if(EMSCRIPTEN AND level STREQUAL "-O1")
    set(level -Oz)
    set_source_files_properties(${sources} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
  endif()
  target_sources(${target} PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:${level}>")
endfunction()

# A module that another program loads keeps its copy of the library to itself.
function(cgtseq_make_binding target)
  if(NOT APPLE)
    target_link_options(${target} PRIVATE LINKER:--exclude-libs,ALL)
  endif()
endfunction()

if(CGTSEQ_INSTALL AND PROJECT_IS_TOP_LEVEL)
  # This comes before every other install rule, because it builds what they copy.
  add_custom_target(cgtseq_installed)
  configure_file(src/package/build_first.cmake.in build_first.cmake @ONLY)
  install(SCRIPT ${PROJECT_BINARY_DIR}/build_first.cmake)
endif()

add_subdirectory(src/cgtseq)
if(CGTSEQ_BUILD_PROGRAM OR CGTSEQ_BUILD_TESTS)
  add_subdirectory(src/cli)
  if(CGTSEQ_BUILD_MPI)
    add_subdirectory(src/mpi)
  endif()
endif()
if(EMSCRIPTEN)
  add_subdirectory(src/web)
endif()
if(CGTSEQ_BUILD_GP)
  add_subdirectory(src/gp)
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
