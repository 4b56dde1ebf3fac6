# The library as a module of WebAssembly, for the page's worker. scripts/web builds it.
find_package(nlohmann_json REQUIRED)
add_executable(cgtseq_web)
cgtseq_add_unit(cgtseq_web web -O1 native/*.cpp)
target_link_libraries(cgtseq_web PRIVATE cgtseq cgtseq_format nlohmann_json::nlohmann_json embind)
target_link_options(cgtseq_web PRIVATE -Os -sEXPORT_ES6 -sENVIRONMENT=worker -sFILESYSTEM=0
                    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=8MB -sDYNAMIC_EXECUTION=0)
set_target_properties(cgtseq_web PROPERTIES OUTPUT_NAME cgtseq
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
cgtseq_enable_warnings(cgtseq_web)
# With no vector instructions, Highway's plain loops are faster than its emulated vectors.
target_compile_definitions(cgtseq_objects PRIVATE HWY_COMPILE_ONLY_SCALAR)
