# The module that gp loads, and the script that loads it. PARI's symbols come from gp itself: it may
# be linked statically, and a second copy of PARI would have a stack of its own.
find_path(CGTSEQ_PARI_INCLUDE_DIR pari/pari.h)
if(NOT CGTSEQ_PARI_INCLUDE_DIR)
  message(STATUS "No PARI/GP module: it needs PARI's headers")
  return()
endif()

add_library(cgtseq_gp MODULE)
cgtseq_add_unit(cgtseq_gp gp -O2 *.cpp)
set_target_properties(cgtseq_gp PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(cgtseq_gp SYSTEM PRIVATE ${CGTSEQ_PARI_INCLUDE_DIR})
target_link_libraries(cgtseq_gp PRIVATE cgtseq)
cgtseq_make_binding(cgtseq_gp)
cgtseq_enable_warnings(cgtseq_gp)
if(APPLE)
  target_link_options(cgtseq_gp PRIVATE LINKER:-undefined,dynamic_lookup)
endif()

# The script names the module in full, and also from its own folder in case both have been moved.
set(module_file cgtseq_gp${CMAKE_SHARED_MODULE_SUFFIX})
set(gp_module ${PROJECT_BINARY_DIR}/${module_file})
set(gp_module_from_script ${module_file})
configure_file(cgtseq.gp.in ${PROJECT_BINARY_DIR}/cgtseq.gp @ONLY)

if(CGTSEQ_INSTALL)
  install(TARGETS cgtseq_gp DESTINATION ${CMAKE_INSTALL_LIBDIR}/cgtseq)
  # The prefix is known only at the time of the install.
  install(CODE "
    get_filename_component(prefix \"\${CMAKE_INSTALL_PREFIX}\" ABSOLUTE)
    get_filename_component(gp_module \"${CMAKE_INSTALL_LIBDIR}/cgtseq/${module_file}\"
                           ABSOLUTE BASE_DIR \"\${prefix}\")
    get_filename_component(script_folder \"${CMAKE_INSTALL_DATADIR}/cgtseq\"
                           ABSOLUTE BASE_DIR \"\${prefix}\")
    file(RELATIVE_PATH gp_module_from_script \"\${script_folder}\" \"\${gp_module}\")
    configure_file(\"${CMAKE_CURRENT_SOURCE_DIR}/cgtseq.gp.in\"
                   \"${CMAKE_CURRENT_BINARY_DIR}/cgtseq.gp\" @ONLY)")
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/cgtseq.gp DESTINATION ${CMAKE_INSTALL_DATADIR}/cgtseq)
endif()
