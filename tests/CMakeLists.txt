find_package(nlohmann_json CONFIG REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(Snappy CONFIG REQUIRED)
find_package(ZLIB REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(fixtures ${CMAKE_CURRENT_SOURCE_DIR}/fixtures)
set(sanitized false)
set(seconds 120)
if(SAVELENS_SANITIZE)
  set(sanitized true)
  set(seconds 900)
endif()
# Tests take longer to compile than to run.
add_compile_options($<$<CONFIG:Release>:-O0>)

if(WIN32)
  # A path with no drive would depend on the current folder.
  string(PREPEND fixtures Z:)
  set(drive Z:)
  set(seconds 600)
endif()

add_library(test_system STATIC support/${system}/system.cpp)
target_link_libraries(test_system PUBLIC savelens_core Qt6::Core)
target_compile_definitions(test_system PUBLIC ON_WINDOWS=$<IF:$<PLATFORM_ID:Windows>,true,false>)
add_executable(actor support/actor.cpp)
target_link_libraries(actor PRIVATE test_system)

add_library(model_writers STATIC support/checkpoints.cpp support/graphs.cpp)
target_link_libraries(model_writers PUBLIC savelens_core)

add_library(test_support STATIC support/models.cpp support/damages.cpp support/networks.cpp support/packing.cpp)
target_link_libraries(test_support PUBLIC model_writers test_system Qt6::Test PRIVATE Snappy::snappy ZLIB::ZLIB)
target_compile_definitions(test_support PUBLIC FIXTURES="${fixtures}" SANITIZED=${sanitized}
                                               ACTOR="${drive}$<TARGET_FILE:actor>")

if(NOT WIN32)
  add_library(qt_under_tsan OBJECT support/qt_under_tsan.cpp)
endif()
if(SAVELENS_SANITIZE STREQUAL thread)
  target_link_libraries(test_support INTERFACE qt_under_tsan $<TARGET_OBJECTS:qt_under_tsan>)
  target_link_libraries(actor PRIVATE qt_under_tsan)
endif()

add_library(window_support STATIC support/driver.cpp)
target_link_libraries(window_support PUBLIC test_support savelens_widgets)

# The GPU back end's own sources, on a stand-in for the CUDA runtime. It needs no toolkit.
set(cuda ${PROJECT_SOURCE_DIR}/core/restore/cuda)
add_library(stand_in_gpu STATIC ${cuda}/gpu_device.cpp ${cuda}/span_coding.cpp ${cuda}/survey.cpp gpu/cpu_threads.cpp
                                gpu/stand_in/runtime.cpp)
target_include_directories(stand_in_gpu PRIVATE gpu/stand_in)
target_link_libraries(stand_in_gpu PUBLIC savelens_core PRIVATE test_system)
# These two do compute.
target_compile_options(stand_in_gpu PRIVATE -O1)
target_compile_options(model_writers PRIVATE -O1)

# A window finds its worker beside itself, so the window's tests get this one. It is never installed.
add_executable(stand_in_cli)
set(exe ${CMAKE_EXECUTABLE_SUFFIX})
file(CREATE_LINK stand_in_cli${exe} ${CMAKE_CURRENT_BINARY_DIR}/savelens-cli${exe} SYMBOLIC)
file(CREATE_LINK ../bin/savelens-hdf5${exe} ${CMAKE_CURRENT_BINARY_DIR}/savelens-hdf5${exe} SYMBOLIC)
target_link_libraries(stand_in_cli PRIVATE savelens_commands stand_in_gpu)

add_custom_target(windowless_tests DEPENDS savelens-cli stand_in_cli actor)

# One program for each tst_*.cpp in the folder.
function(add_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/tst_*.cpp)
  foreach(source ${sources})
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE ${ARGN})
    # The first test of a folder precompiles the headers for the others.
    if(first)
      target_precompile_headers(${name} REUSE_FROM ${first})
    else()
      target_precompile_headers(${name} PRIVATE ${common_headers} <QTest>)
      set(first ${name})
    endif()
    if(folder MATCHES "core|cli|gpu|${system}")
      add_dependencies(windowless_tests ${name})
    endif()
    add_test(NAME ${name} COMMAND ${name} -silent)
    set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT ${seconds}
                         ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=;SAVELENS_LANGUAGE=")
  endforeach()
endfunction()

add_library(cli_support STATIC support/command_line.cpp)
target_link_libraries(cli_support PUBLIC test_support)
target_compile_definitions(cli_support PRIVATE CLI="${drive}$<TARGET_FILE:savelens-cli>"
                                               STAND_IN_CLI="${drive}$<TARGET_FILE:stand_in_cli>")

add_library(fuzz_targets STATIC fuzz/exercise.cpp fuzz/mutate.cpp fuzz/mutate_json.cpp fuzz/seeds.cpp fuzz/targets.cpp)
target_link_libraries(fuzz_targets PUBLIC test_support)
target_precompile_headers(fuzz_targets PRIVATE ${common_headers} <QStringList>)
# Compiled in every build, so that it is linted, and linked only where libFuzzer is.
add_library(fuzzer_entry OBJECT fuzz/fuzzer.cpp)
target_link_libraries(fuzzer_entry PUBLIC fuzz_targets)
if(SAVELENS_SANITIZE MATCHES fuzzer)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzzer_entry -fsanitize=fuzzer)
  add_dependencies(fuzzer savelens-hdf5)
endif()

add_tests(core test_support OpenSSL::Crypto nlohmann_json::nlohmann_json)
add_tests(gpu test_support stand_in_gpu)
add_tests(cli cli_support)
add_tests(${system} cli_support)
# The rest is the same code on every system, or needs Linux.
if(WIN32)
  return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Network)
add_tests(fuzz fuzz_targets)
add_tests(window window_support Qt6::Network)

add_executable(screenshots window/screenshots.cpp)
target_link_libraries(screenshots PRIVATE window_support)

add_executable(window_bench bench/window_bench.cpp)
target_link_libraries(window_bench PRIVATE window_support)
# The linker would take their unoptimised copies of the standard library's functions for the window's too.
set_source_files_properties(bench/window_bench.cpp support/driver.cpp support/models.cpp
                            PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)

add_executable(gpu-check gpu/gpu_check.cpp)
target_link_libraries(gpu-check PRIVATE model_writers nlohmann_json::nlohmann_json)
add_test(NAME gpu_hardware COMMAND gpu-check $<TARGET_FILE:savelens-cli> ${fixtures} 256)
set_tests_properties(gpu_hardware PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)
# Tests the check itself, so that its first run on hardware is not its first run.
add_test(NAME gpu_check_on_stand_in COMMAND gpu-check $<TARGET_FILE:stand_in_cli> ${fixtures} 8)
set_tests_properties(gpu_check_on_stand_in PROPERTIES ENVIRONMENT "SAVELENS_STAND_IN=gpus=2 memory=134217728" TIMEOUT 900)
