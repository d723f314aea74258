#pragma once

namespace savelens::hdf5 {

/// Every h5py has this filter built in, so Keras reads such files. It only decompresses.
void registerLzf();

}  // namespace savelens::hdf5
