# The sources of savelens_core that are written when the build is configured.

# Compiles a text file into the program, as the std::string_view `name`.
function(embed_text name path)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} table)
  file(CONFIGURE OUTPUT ${name}.cpp @ONLY CONTENT [=[
#include <string_view>
namespace savelens {
static constexpr char kText[] = R"table(@table@)table";
extern const std::string_view @name@{kText, sizeof kText - 1};
}
]=])
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp
                              PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings SKIP_PRECOMPILE_HEADERS ON)
  target_sources(savelens_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
endfunction()

# Defines `function`, which lists the objects that are named after it. Unlike objects that register themselves, these
# have an order, and the linker cannot drop them.
function(list_objects namespace type function)
  list(JOIN ARGN ", " names)
  list(JOIN ARGN ", &" addresses)
  file(CONFIGURE OUTPUT ${function}.cpp @ONLY CONTENT [=[
#include <span>
namespace @namespace@ {
struct @type@;
extern const @type@ @names@;
static constexpr const @type@* kAll[]{&@addresses@};
std::span<const @type@* const> @function@() { return kAll; }
}
]=])
  target_sources(savelens_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
endfunction()

# A file such as saved_model_rules.cpp defines the Family kSavedModelRules.
function(list_rule_families pattern)
  file(GLOB paths CONFIGURE_DEPENDS ${pattern})
  foreach(path ${paths})
    cmake_path(GET path STEM stem)
    string(REPLACE _ ";" words ${stem})
    set(name k)
    foreach(word ${words})
      string(SUBSTRING ${word} 0 1 initial)
      string(SUBSTRING ${word} 1 -1 rest)
      string(TOUPPER ${initial} initial)
      string(APPEND name ${initial}${rest})
    endforeach()
    list(APPEND names ${name})
  endforeach()
  list_objects(savelens Family unsortedFamilies ${names})
endfunction()

# Gives each field of the schema a constant, such as proto::NodeDef::device.
function(write_field_numbers schema header)
  file(STRINGS ${schema} rows REGEX "^(message|field)\t")
  set(text "#pragma once\n#include <cstdint>\nnamespace savelens::proto {\n")
  foreach(row ${rows})
    if(row MATCHES "^message\t(tensorflow|google\\.protobuf)\\.(.+)")
      string(REPLACE . :: message ${CMAKE_MATCH_2})
      string(APPEND text "}\nnamespace savelens::proto::${message} {\n")
    elseif(row MATCHES "^field\t([^\t]+)\t([0-9]+)")
      string(APPEND text "constexpr uint32_t ${CMAKE_MATCH_1} = ${CMAKE_MATCH_2};\n")
    endif()
  endforeach()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/core/${header} CONTENT "${text}}\n")
endfunction()
