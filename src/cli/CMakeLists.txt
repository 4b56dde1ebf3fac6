find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(cgtseq_program ${sources})
set_target_properties(cgtseq_program PROPERTIES OUTPUT_NAME cgtseq
                                                RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(cgtseq_program
  PRIVATE cgtseq CLI11::CLI11 fmt::fmt-header-only nlohmann_json::nlohmann_json)
target_include_directories(cgtseq_program PRIVATE .)
cgtseq_precompile(cgtseq_program <fmt/format.h> <filesystem> <nlohmann/json.hpp>)
cgtseq_enable_warnings(cgtseq_program)
# So that building the program builds all that is installed with it.
add_dependencies(cgtseq_program cgtseq_shared)

# The man page and the completion come from the program, so they cannot drift from it.
if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(TARGET cgtseq_program POST_BUILD
    COMMAND cgtseq_program manual > ${PROJECT_BINARY_DIR}/cgtseq.1
    COMMAND cgtseq_program completion > ${PROJECT_BINARY_DIR}/cgtseq.bash
    BYPRODUCTS ${PROJECT_BINARY_DIR}/cgtseq.1 ${PROJECT_BINARY_DIR}/cgtseq.bash)
endif()
