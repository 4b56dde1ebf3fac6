find_package(nlohmann_json REQUIRED)

# cgtseq-mpi has the same commands, and another main().
add_library(cgtseq_commands STATIC)
cgtseq_add_unit(cgtseq_commands program -O1 *.cpp commands/*.cpp)
target_link_libraries(cgtseq_commands PUBLIC cgtseq cgtseq_format PRIVATE nlohmann_json::nlohmann_json)
target_include_directories(cgtseq_commands PUBLIC .)
cgtseq_enable_warnings(cgtseq_commands)

add_executable(cgtseq_program main/main.cpp)
set_target_properties(cgtseq_program PROPERTIES OUTPUT_NAME cgtseq
                                                RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(cgtseq_program PRIVATE cgtseq_commands)
cgtseq_enable_warnings(cgtseq_program)

# The man page and the completion come from the program, so they cannot drift from it.
if(NOT CMAKE_CROSSCOMPILING)
  set(pages ${PROJECT_BINARY_DIR}/cgtseq.1 ${PROJECT_BINARY_DIR}/cgtseq.bash)
  add_custom_command(OUTPUT ${pages} DEPENDS cgtseq_program
    COMMAND cgtseq_program manual > ${PROJECT_BINARY_DIR}/cgtseq.1
    COMMAND cgtseq_program completion > ${PROJECT_BINARY_DIR}/cgtseq.bash)
  add_custom_target(cgtseq_manual ALL DEPENDS ${pages})
endif()
