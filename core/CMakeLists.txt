find_package(absl CONFIG REQUIRED)
find_package(CURL REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(LibArchive REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
# Only its own package file, which Debian lacks, brings in the parts of Abseil that a newer Protobuf calls.
find_package(Protobuf CONFIG QUIET)
if(NOT Protobuf_FOUND)
  find_package(Protobuf REQUIRED)
endif()
find_package(Snappy CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_library(ISAL_LIBRARY isal REQUIRED)
find_path(HIGHWAY_HEADERS hwy/highway.h REQUIRED)
find_library(RE2_LIBRARY re2 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/core/(restore/cuda|platform/posix|platform/windows)/")
file(GLOB system_sources CONFIGURE_DEPENDS platform/${system}/*.cpp)
add_library(savelens_core STATIC ${sources} ${system_sources})
target_precompile_headers(savelens_core PRIVATE ${common_headers})
set_source_files_properties(analysis/values/statistics.cpp analysis/values/value_scan.cpp model/values/number_types.cpp
                            model/values/number_stream.cpp
                            PROPERTIES COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O3>)

set_source_files_properties(analysis/values/float_kernels.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
target_include_directories(savelens_core SYSTEM PRIVATE ${HIGHWAY_HEADERS})

include(../cmake/generated_sources.cmake)
embed_text(kSchemaTable model/protobuf/schema.tsv)
embed_text(kReleaseTable model/registry/releases.tsv)
embed_text(kOpTable model/registry/ops.tsv)
embed_text(kKernelTable model/registry/kernels.tsv)
embed_text(kContribTable model/registry/contrib.tsv)
embed_text(kXlaTable model/registry/xla.tsv)
embed_text(kKerasTable model/registry/keras.tsv)
embed_text(kGermanCatalogue ../translations/savelens_de.ts)
embed_text(kChineseCatalogue ../translations/savelens_zh_CN.ts)
embed_text(kTensorFlowScript restore/tensorflow_check.py)
write_field_numbers(model/protobuf/schema.tsv model/protobuf/field_numbers.h)

# A file is offered to the formats in this order.
list_objects(savelens Format formats
  kSavedModelFormat kCheckpointFormat kCheckpointV1Format kMetaGraphFormat kGraphDefFormat
  kKerasH5Format kKerasArchiveFormat kKerasJsonFormat kNpzFormat kSafetensorsFormat)
list_objects(savelens::cloud Scheme schemes kGcs kS3)
list_rule_families(diagnosis/rules/*_rules.cpp)

target_include_directories(savelens_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(savelens_core SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/generated)
target_compile_definitions(savelens_core PUBLIC SAVELENS_VERSION="${PROJECT_VERSION}")
target_link_libraries(savelens_core
  PUBLIC absl::statusor Threads::Threads
  PRIVATE absl::cord absl::flat_hash_map absl::flat_hash_set absl::str_format absl::strings absl::time CURL::libcurl
          ICU::uc LibArchive::LibArchive nlohmann_json::nlohmann_json OpenSSL::Crypto ${ISAL_LIBRARY}
          protobuf::libprotobuf ${RE2_LIBRARY} Snappy::snappy ZLIB::ZLIB)

if(WIN32)
  target_compile_definitions(savelens_core PRIVATE CURL_STATICLIB)
  target_sources(savelens_core INTERFACE $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:$<TARGET_OBJECTS:program_resources>>)
endif()

add_subdirectory(restore/cuda)
