# llama.cpp and whisper.cpp as plain libraries on one ggml, which is most of the work to compile.
# engines/build drives this. It sets SOURCES, and MARCH to `native` or to the compiler's flags.
cmake_minimum_required(VERSION 3.21)
project(engines C CXX)

set(CMAKE_BUILD_TYPE Release)
set(BUILD_SHARED_LIBS ON)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
set(CMAKE_INSTALL_RPATH $ORIGIN)
add_compile_options(-ffile-prefix-map=${SOURCES}/= -Wno-psabi)
add_link_options(-s -Wl,-z,relro)

set(GGML_CCACHE OFF)
set(GGML_LLAMAFILE ON)  # whisper.cpp leaves these matrix kernels off, and is far slower for it
foreach(feature NATIVE SSE42 AVX AVX2 BMI2 FMA F16C)
    set(GGML_${feature} OFF)
endforeach()
if(MARCH STREQUAL native)
    set(GGML_NATIVE ON)
endif()

add_subdirectory(${SOURCES}/llama/vendor/llama.cpp llama EXCLUDE_FROM_ALL)
add_subdirectory(${SOURCES}/whisper/whisper.cpp whisper EXCLUDE_FROM_ALL)

# Only ggml-cpu depends on the processor, so a build for another recompiles nothing else.
if(NOT GGML_NATIVE)
    separate_arguments(MARCH)
    target_compile_options(ggml-cpu PRIVATE ${MARCH})
endif()
# libllama only lays out the work that ggml does, and takes far longer to compile at -O3.
target_compile_options(llama PRIVATE -O1)
