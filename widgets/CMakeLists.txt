file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(savelens_widgets STATIC ${sources})
set_target_properties(savelens_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(savelens_widgets PUBLIC savelens_core Qt6::Widgets)
target_precompile_headers(savelens_widgets PRIVATE ${common_headers} <QBoxLayout> <QLabel> <QPainter> <QPushButton>)
target_compile_definitions(savelens_widgets PUBLIC QT_NO_CAST_FROM_BYTEARRAY QT_NO_FOREACH)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE resource_files CONFIGURE_DEPENDS ${resources}/*)
if(WIN32)
  draw_pictures(resource_files ${resources})
endif()
qt_add_resources(savelens_widgets resources PREFIX / BASE ${resources} FILES ${resource_files})

# Apart from the text, so that a change of wording does not compile the pictures again.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md)
file(GLOB pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/pictures/*.png)
qt_add_resources(savelens_widgets manual_pages PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${pages})
qt_add_resources(savelens_widgets manual_pictures PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${pictures})
