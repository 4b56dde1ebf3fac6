find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(CGTSEQ_GMP REQUIRED IMPORTED_TARGET GLOBAL gmpxx)
find_path(CGTSEQ_HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)

# Before version 20, libc++ has std::stop_token only as an experiment. A public header uses it.
include(CheckCXXSourceCompiles)
function(cgtseq_find_needed_flags)
  set(CMAKE_CXX_STANDARD 20)
  check_cxx_source_compiles("#include <stop_token>\nint main() { std::stop_token token; }"
                            CGTSEQ_HAS_STOP_TOKEN)
  if(NOT CGTSEQ_HAS_STOP_TOKEN)
    set(CGTSEQ_NEEDED_FLAGS -fexperimental-library CACHE INTERNAL "Flags that clients need too")
  endif()
endfunction()
cgtseq_find_needed_flags()

# The public headers are those at the top of this folder. A client's include path has only them.
file(GLOB public_headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.hpp)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include/cgtseq)
foreach(header IN LISTS public_headers)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${header}
       ${PROJECT_BINARY_DIR}/include/cgtseq/${header} SYMBOLIC)
endforeach()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(cgtseq_objects OBJECT ${sources})
set_target_properties(cgtseq_objects PROPERTIES POSITION_INDEPENDENT_CODE ON
                      CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_compile_features(cgtseq_objects PRIVATE cxx_std_20)
# The same objects serve both libraries, and this keeps them as fast as static code.
target_compile_options(cgtseq_objects PRIVATE -fno-semantic-interposition ${CGTSEQ_NEEDED_FLAGS})
# A short vector loop that straddles two cache lines runs at two thirds of its speed.
target_compile_options(cgtseq_objects PRIVATE -falign-loops=32)
# Highway is used as headers alone, and its debug checks would need its library.
target_compile_definitions(cgtseq_objects PRIVATE CGTSEQ_VERSION="${PROJECT_VERSION}"
                                                  HWY_IS_DEBUG_BUILD=0)
target_include_directories(cgtseq_objects PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(cgtseq_objects SYSTEM PRIVATE ${CGTSEQ_HIGHWAY_INCLUDE_DIR})
target_link_libraries(cgtseq_objects PRIVATE PkgConfig::CGTSEQ_GMP Threads::Threads
                      Iconv::Iconv fmt::fmt-header-only nlohmann_json::nlohmann_json)
cgtseq_precompile(cgtseq_objects <fmt/format.h>)
cgtseq_enable_warnings(cgtseq_objects)

add_library(cgtseq STATIC $<TARGET_OBJECTS:cgtseq_objects>)
add_library(cgtseq_shared SHARED $<TARGET_OBJECTS:cgtseq_objects>)
foreach(library cgtseq cgtseq_shared)
  add_library(cgtseq::${library} ALIAS ${library})
  target_compile_features(${library} PUBLIC cxx_std_20)
  target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>
                                               $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(${library} PUBLIC PkgConfig::CGTSEQ_GMP PRIVATE Threads::Threads
                        ${Iconv_LIBRARIES})
  target_compile_options(${library} PUBLIC ${CGTSEQ_NEEDED_FLAGS})
  target_link_options(${library} PUBLIC ${CGTSEQ_NEEDED_FLAGS})
endforeach()
set_target_properties(cgtseq_shared PROPERTIES OUTPUT_NAME cgtseq VERSION ${PROJECT_VERSION}
                      SOVERSION ${PROJECT_VERSION_MAJOR})
if(NOT APPLE)
  target_link_options(cgtseq_shared PRIVATE
                      LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
