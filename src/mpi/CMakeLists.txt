set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI COMPONENTS CXX)
if(NOT MPI_FOUND)
  return()
endif()

add_executable(cgtseq_mpi)
cgtseq_add_unit(cgtseq_mpi mpi -O1 *.cpp)
set_target_properties(cgtseq_mpi PROPERTIES OUTPUT_NAME cgtseq-mpi
                                            RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(cgtseq_mpi PRIVATE cgtseq_commands MPI::MPI_CXX)
cgtseq_enable_warnings(cgtseq_mpi)
