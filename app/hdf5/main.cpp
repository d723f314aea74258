// savelens-hdf5 lists one HDF5 file for Savelens, or lays out a new one. It is a program apart because libhdf5 crashes
// and hangs on damaged files. It opens no file itself: core/formats/keras/read/hdf5_listing.cpp answers its reads, and
// has the lines that it writes.

#include <charconv>
#include <cstring>

#include "app/hdf5/datasets.h"
#include "app/hdf5/groups.h"
#include "app/hdf5/lay_out.h"
#include "app/hdf5/lzf_filter.h"
#include "app/hdf5/parent.h"
#include "core/platform/process_limits.h"
#include "core/platform/standard_streams.h"

namespace savelens::hdf5 {
namespace {

/// Processor time, since the clock also runs while a slow network is read.
void confine(uint64_t fileBytes) {
#ifdef SAVELENS_SANITIZED
  // A sanitizer takes more time, and terabytes of addresses.
  limitThisProcess(10 + (fileBytes >> 20U), UINT64_MAX);
#else
  limitThisProcess(5 + (fileBytes >> 22U), uint64_t{2} << 30U);
#endif
  // A file can name a filter, which would otherwise be looked for and loaded.
  H5PLset_loading_state(0);
  H5Eset_auto(H5E_DEFAULT, nullptr, nullptr);
}

herr_t tellAttribute(hid_t owner, const char* name, const H5A_info_t* /*info*/, void* /*unused*/) {
  tell("attribute " + hex(name) + ' ' + hex(textAttribute(owner, name)));
  return 0;
}

/// Each part is wanted once, and a cache that fits in the processor's is searched and emptied in half the time.
hid_t withSmallCache(hid_t access) {
  H5AC_cache_config_t cache{.version = H5AC__CURR_CACHE_CONFIG_VERSION};
  checked(H5Pget_mdc_config(access, &cache));
  cache.set_initial_size = true;
  cache.initial_size = cache.min_size = cache.max_size = size_t{256} << 10U;
  cache.incr_mode = H5C_incr__off;
  cache.flash_incr_mode = H5C_flash_incr__off;
  cache.decr_mode = H5C_decr__off;
  checked(H5Pset_mdc_config(access, &cache));
  return access;
}

void list(uint64_t fileBytes) {
  const Handle file(H5Fopen("model", H5F_ACC_RDONLY, withSmallCache(accessThroughParent(fileBytes))));
  const Handle root(H5Gopen(file, "/", H5P_DEFAULT));
  checked(H5Aiterate(root, H5_INDEX_NAME, H5_ITER_NATIVE, nullptr, tellAttribute, nullptr));
  tellNames(root, ".", "layer_names");
  tellContents(root);
  tell("done");
  leave();
}

}  // namespace
}  // namespace savelens::hdf5

#ifdef SAVELENS_SANITIZED
/// In place of the limit on memory. libhdf5 is not instrumented, so a crash of its own stays a crash.
extern "C" const char* __asan_default_options() {  // NOLINT(*-reserved-identifier, *-naming)
  return "allocator_may_return_null=1:max_allocation_size_mb=2048:handle_segv=0:handle_sigfpe=0:handle_sigbus=0";
}
#endif

int main(int argc, char** argv) {
  savelens::prepareStandardStreams();
  uint64_t fileBytes = 0;
  if (argc == 2 && std::string_view(argv[1]) == "--lay-out") {
    H5Eset_auto(H5E_DEFAULT, nullptr, nullptr);
    savelens::hdf5::layOut();
  }
  if (argc != 2 || std::from_chars(argv[1], argv[1] + std::strlen(argv[1]), fileBytes).ec != std::errc()) {
    std::fputs("savelens-hdf5 is started by Savelens, to read and write Keras files.\n", stderr);
    return 2;
  }
  savelens::hdf5::confine(fileBytes);
  savelens::hdf5::registerLzf();
  savelens::hdf5::list(fileBytes);
}
