# The Python package. A plain build leaves it ready to import from <build>/python; pip installs it.
find_package(Python 3.10 QUIET COMPONENTS Interpreter Development.Module)
if(Python_FOUND)
  find_package(pybind11 2.10 QUIET CONFIG)
endif()
if(NOT pybind11_FOUND)
  if(CGTSEQ_BUILD_PYTHON STREQUAL "AUTO")
    message(STATUS "No Python module: it needs Python 3.10 with its headers, and pybind11 2.10")
    return()
  endif()
  message(FATAL_ERROR "The Python module needs Python 3.10 with its headers, and pybind11 2.10")
endif()

set(package ${PROJECT_BINARY_DIR}/python/cgtseq)
file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/cgtseq cgtseq/*.py*)
file(MAKE_DIRECTORY ${package})
foreach(module IN LISTS modules)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/cgtseq/${module} ${package}/${module} SYMBOLIC)
endforeach()

Python_add_library(cgtseq_python MODULE WITH_SOABI)
cgtseq_add_unit(cgtseq_python python -O1 native/*.cpp)  # The work is done in the library.
set_target_properties(cgtseq_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package}
                      CXX_VISIBILITY_PRESET hidden)
target_link_libraries(cgtseq_python PRIVATE cgtseq pybind11::headers)
cgtseq_make_binding(cgtseq_python)
cgtseq_enable_warnings(cgtseq_python)
# The tests run in the Python that it was built for.
set(CGTSEQ_PYTHON ${Python_EXECUTABLE} PARENT_SCOPE)

if(SKBUILD)
  install(TARGETS cgtseq_python DESTINATION cgtseq)
endif()
