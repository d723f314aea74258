#pragma once

namespace savelens::hdf5 {

/// Makes a file with the groups and datasets that standard input lists, and tells all of it but their values.
/// core/formats/keras/migrate/hdf5_writer.cpp has the lines.
[[noreturn]] void layOut();

}  // namespace savelens::hdf5
