cmake_minimum_required(VERSION 3.22)
project(example CXX)

if(CGTSEQ_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(cgtseq GIT_REPOSITORY ${CGTSEQ_GIT_URL} GIT_TAG ${CGTSEQ_GIT_TAG})
  FetchContent_MakeAvailable(cgtseq)
else()
  find_package(cgtseq 2.0 REQUIRED)
endif()

add_executable(example example.cpp)
target_link_libraries(example PRIVATE cgtseq::cgtseq)
