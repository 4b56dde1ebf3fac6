find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(CGTSEQ_GMP REQUIRED IMPORTED_TARGET GLOBAL gmpxx)
find_path(CGTSEQ_HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(cgtseq STATIC ${sources})
add_library(cgtseq::cgtseq ALIAS cgtseq)
set_target_properties(cgtseq PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
target_compile_features(cgtseq PUBLIC cxx_std_20)
target_compile_definitions(cgtseq PRIVATE CGTSEQ_VERSION="${PROJECT_VERSION}")
target_include_directories(cgtseq PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>
                                         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_include_directories(cgtseq SYSTEM PRIVATE ${CGTSEQ_HIGHWAY_INCLUDE_DIR})
target_link_libraries(cgtseq
  PUBLIC PkgConfig::CGTSEQ_GMP
  PRIVATE Threads::Threads $<BUILD_INTERFACE:fmt::fmt-header-only>
          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
cgtseq_enable_warnings(cgtseq)
