find_package(CLI11 CONFIG REQUIRED)
find_package(HDF5 REQUIRED COMPONENTS C)
find_package(nlohmann_json CONFIG REQUIRED)
find_library(LZF_LIBRARY lzf REQUIRED)

add_executable(savelens-hdf5 hdf5/datasets.cpp hdf5/groups.cpp hdf5/lay_out.cpp hdf5/lzf_filter.cpp hdf5/main.cpp
                             hdf5/parent.cpp ../core/platform/${system}/process_limits.cpp
                             ../core/platform/${system}/standard_streams.cpp)
target_include_directories(savelens-hdf5 PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(savelens-hdf5 PRIVATE HDF5::HDF5 ${LZF_LIBRARY} $<TARGET_NAME_IF_EXISTS:program_resources>)
if(SAVELENS_SANITIZE)
  target_compile_definitions(savelens-hdf5 PRIVATE SAVELENS_SANITIZED)
endif()
install(TARGETS savelens-hdf5 COMPONENT cli)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
# Apart from the program, so that the tests can link it to a stand-in for CUDA.
add_library(savelens_commands OBJECT ${cli_sources})
target_link_libraries(savelens_commands PUBLIC savelens_core PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_precompile_headers(savelens_commands PRIVATE ${common_headers} <CLI/App.hpp> <nlohmann/json.hpp>)
# CLI11 and the JSON library are slow to optimise, and have little to gain.
target_compile_options(savelens_commands PRIVATE $<$<CONFIG:Release>:-O1>)
add_executable(savelens-cli)
target_link_libraries(savelens-cli PRIVATE savelens_commands savelens_gpu)
add_dependencies(savelens-cli savelens-hdf5)
install(TARGETS savelens-cli COMPONENT cli)

if(SAVELENS_WINDOW)
  add_executable(savelens WIN32 window/bundle.cpp window/display.cpp window/main.cpp)
  target_link_libraries(savelens PRIVATE savelens_widgets)
  add_dependencies(savelens savelens-cli)
  install(TARGETS savelens COMPONENT window)
endif()
