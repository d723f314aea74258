# Builds with the compilers and libraries of the conda environment CONDA_PREFIX, and with nothing of the system's.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CONDA_PREFIX)
set(CMAKE_C_COMPILER ${CONDA_PREFIX}/bin/x86_64-conda-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER ${CONDA_PREFIX}/bin/x86_64-conda-linux-gnu-g++)
set(CMAKE_CUDA_COMPILER ${CONDA_PREFIX}/bin/nvcc)
set(CMAKE_CUDA_HOST_COMPILER ${CMAKE_CXX_COMPILER})
set(CMAKE_MAKE_PROGRAM ${CONDA_PREFIX}/bin/ninja CACHE FILEPATH "")

set(CMAKE_PREFIX_PATH ${CONDA_PREFIX})
set(CMAKE_IGNORE_PREFIX_PATH /usr/local /usr /)
set(ENV{PKG_CONFIG_LIBDIR} ${CONDA_PREFIX}/lib/pkgconfig:${CONDA_PREFIX}/share/pkgconfig)
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,-rpath-link,${CONDA_PREFIX}/lib")
# Debian's libraries lack the successors of what these deprecate, and the other two misfire in GCC 14.
set(CMAKE_CXX_FLAGS_INIT "-Wno-deprecated-declarations -Wno-dangling-reference -Wno-free-nonheap-object")
set(CMAKE_CUDA_FLAGS_INIT -Wno-deprecated-gpu-targets)
