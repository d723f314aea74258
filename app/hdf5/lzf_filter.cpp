#include "app/hdf5/lzf_filter.h"

#include <cerrno>
#include <climits>
#include <liblzf/lzf.h>
#include <utility>

#include "app/hdf5/parent.h"

namespace savelens::hdf5 {
namespace {

constexpr H5Z_filter_t kLzf = 32000;

/// The third of the settings is the size of a chunk, which older writers left out.
size_t decompress(unsigned flags, size_t count, const unsigned* settings, size_t bytes, size_t* room, void** buffer) {
  if ((flags & H5Z_FLAG_REVERSE) == 0 || bytes == 0) return 0;
  for (size_t size = count >= 3 && settings[2] > 0 ? settings[2] : bytes; size <= UINT_MAX; size *= 2) {
    void* expanded = H5allocate_memory(size, false);
    if (expanded == nullptr) break;
    const size_t made = lzf_decompress(*buffer, static_cast<unsigned>(bytes), expanded, static_cast<unsigned>(size));
    const bool needsRoom = made == 0 && errno == E2BIG;
    H5free_memory(made > 0 ? std::exchange(*buffer, expanded) : expanded);
    if (made > 0) *room = size;
    if (!needsRoom) return made;
  }
  return 0;
}

}  // namespace

void registerLzf() {
  const H5Z_class2_t filter{
      .version = H5Z_CLASS_T_VERS, .id = kLzf, .decoder_present = 1, .name = "lzf", .filter = decompress};
  checked(H5Zregister(&filter));
}

}  // namespace savelens::hdf5
