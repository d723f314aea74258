#include "app/hdf5/parent.h"

#include <cstdio>
#include <cstdlib>
#include <map>

namespace savelens::hdf5 {
namespace {

haddr_t fileSize = 0;
haddr_t addressEnd = 0;

void ask(haddr_t offset, size_t size, void* buffer) {
  tell("read " + std::to_string(offset) + ' ' + std::to_string(size));
  std::fflush(stdout);
  if (std::fread(buffer, 1, size, stdin) != size) leave();
}

/// libhdf5 reads its structure a few bytes at a time, and each question takes two switches of process.
herr_t readFromParent(H5FD_t* /*file*/, H5FD_mem_t /*type*/, hid_t /*transfer*/, haddr_t offset, size_t size,
                      void* buffer) {
  constexpr size_t kPageBytes = size_t{32} << 10U;
  constexpr size_t kMostPages = 512;
  static std::map<haddr_t, std::string> pages;
  if (size > kPageBytes) {
    ask(offset, size, buffer);
    return 0;
  }
  if (pages.size() > kMostPages) pages.clear();
  for (size_t done = 0; done < size;) {
    const size_t within = (offset + done) % kPageBytes;
    const auto [page, isNew] = pages.try_emplace(offset + done - within, kPageBytes, '\0');
    if (isNew) ask(page->first, kPageBytes, page->second.data());
    done += page->second.copy(static_cast<char*>(buffer) + done, size - done, within);
  }
  return 0;
}

}  // namespace

void tell(const std::string& line) {
  std::puts(line.c_str());
}

std::string hex(std::string_view bytes) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string text;
  text.reserve(2 * bytes.size());
  for (const char byte : bytes)
    text.append({kDigits[static_cast<uint8_t>(byte) / 16], kDigits[static_cast<uint8_t>(byte) % 16]});
  return text;
}

void leave() {
  std::fflush(stdout);
  std::_Exit(0);
}

void fail() {
  const auto tellFirst = [](unsigned depth, const H5E_error_t* error, void*) {
    if (depth == 0 && error->desc != nullptr) tell("error " + hex(error->desc));
    return 0;
  };
  H5Ewalk(H5E_DEFAULT, H5E_WALK_UPWARD, tellFirst, nullptr);
  leave();
}

hid_t accessThrough(decltype(H5FD_class_t::read) read, decltype(H5FD_class_t::write) write, uint64_t fileBytes) {
  fileSize = fileBytes;
  H5FD_class_t driver{};
#if H5_VERSION_GE(1, 13, 2)
  driver.version = H5FD_CLASS_VERSION;
  driver.value = 511;  // The last of those that are free for private use.
#endif
  driver.name = "parent";
  driver.maxaddr = INT64_MAX;
  driver.fc_degree = H5F_CLOSE_WEAK;
  driver.open = [](const char*, unsigned, hid_t, haddr_t) { return new H5FD_t(); };
  driver.close = [](H5FD_t* file) {
    delete file;
    return 0;
  };
  driver.get_eoa = [](const H5FD_t*, H5FD_mem_t) { return addressEnd; };
  driver.set_eoa = [](H5FD_t*, H5FD_mem_t, haddr_t end) {
    addressEnd = end;
    return 0;
  };
  driver.get_eof = [](const H5FD_t*, H5FD_mem_t) { return fileSize; };
  driver.read = read;
  driver.write = write;
  const hid_t access = checked(H5Pcreate(H5P_FILE_ACCESS));
  checked(H5Pset_driver(access, checked(H5FDregister(&driver)), nullptr));
  return access;
}

hid_t accessThroughParent(uint64_t fileBytes) {
  return accessThrough(
      readFromParent, [](H5FD_t*, H5FD_mem_t, hid_t, haddr_t, size_t, const void*) { return -1; }, fileBytes);
}

uint64_t endOfAddresses() {
  return addressEnd;
}

}  // namespace savelens::hdf5
