#pragma once

#include <hdf5.h>

namespace savelens::hdf5 {

/// Tells of every group, dataset and link below the root, under each name that it has, up to a limit.
void tellContents(hid_t root);

}  // namespace savelens::hdf5
