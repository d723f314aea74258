#include "app/hdf5/lay_out.h"

#include <algorithm>
#include <cstring>
#include <iostream>
#include <map>
#include <sstream>
#include <vector>

#include "app/hdf5/parent.h"

namespace savelens::hdf5 {
namespace {

constexpr size_t kPageBytes = 512;

/// The file has room for values of any size, and only the pages with its structure exist.
std::map<haddr_t, std::string>& pages() {
  static std::map<haddr_t, std::string> all;
  return all;
}

template <class Copy>
herr_t forEachPage(haddr_t offset, size_t size, Copy copy) {
  for (size_t done = 0; done < size;) {
    const size_t within = (offset + done) % kPageBytes;
    const size_t count = std::min(size - done, kPageBytes - within);
    copy(&pages().try_emplace(offset + done - within, kPageBytes, '\0').first->second[within], done, count);
    done += count;
  }
  return 0;
}

herr_t readPages(H5FD_t* /*file*/, H5FD_mem_t /*type*/, hid_t /*transfer*/, haddr_t offset, size_t size, void* buffer) {
  return forEachPage(offset, size, [&](const char* page, size_t at, size_t count) {
    std::memcpy(static_cast<char*>(buffer) + at, page, count);
  });
}

herr_t writePages(H5FD_t* /*file*/, H5FD_mem_t /*type*/, hid_t /*transfer*/, haddr_t offset, size_t size,
                  const void* buffer) {
  return forEachPage(offset, size, [&](char* page, size_t at, size_t count) {
    std::memcpy(page, static_cast<const char*>(buffer) + at, count);
  });
}

std::string fromHex(const std::string& digits) {
  std::string bytes;
  for (size_t at = 0; at + 1 < digits.size(); at += 2)
    bytes += static_cast<char>(std::stoi(digits.substr(at, 2), nullptr, 16));
  return bytes;
}

/// As h5py stores each.
hid_t typeNamed(const std::string& name) {
  if (name == "bfloat16") return H5Tcreate(H5T_OPAQUE, 2);
  if (name == "float16") {
    const hid_t half = checked(H5Tcopy(H5T_IEEE_F32LE));
    checked(H5Tset_fields(half, 15, 10, 5, 0, 10) | H5Tset_size(half, 2) | H5Tset_ebias(half, 15));
    return half;
  }
  const std::map<std::string, hid_t> types{
      {"float32", H5T_IEEE_F32LE}, {"float64", H5T_IEEE_F64LE}, {"int8", H5T_STD_I8LE},  {"int16", H5T_STD_I16LE},
      {"int32", H5T_STD_I32LE},    {"int64", H5T_STD_I64LE},    {"uint8", H5T_STD_U8LE}, {"uint16", H5T_STD_U16LE},
      {"uint32", H5T_STD_U32LE},   {"uint64", H5T_STD_U64LE},   {"bool", H5T_STD_U8LE}};
  if (types.contains(name)) return H5Tcopy(types.at(name));
  tell("error " + hex("no HDF5 type for " + name));
  leave();
}

void markAs(hid_t dataset, const std::string& dtype) {
  const Handle type(H5Tcopy(H5T_C_S1));
  checked(H5Tset_size(type, H5T_VARIABLE) | H5Tset_cset(type, H5T_CSET_UTF8));
  const char* text = dtype.c_str();
  const Handle attribute(H5Acreate(dataset, "dtype", type, Handle(H5Screate(H5S_SCALAR)), H5P_DEFAULT, H5P_DEFAULT));
  checked(H5Awrite(attribute, type, static_cast<const void*>(&text)));
}

void addDataset(hid_t file, const std::string& name, std::istream& words, hid_t links) {
  std::string dtype;
  words >> dtype;
  std::vector<hsize_t> dims;
  for (hsize_t size = 0; words >> size;) dims.push_back(size);
  const Handle creation(H5Pcreate(H5P_DATASET_CREATE));
  checked(H5Pset_alloc_time(creation, H5D_ALLOC_TIME_EARLY) | H5Pset_fill_time(creation, H5D_FILL_TIME_NEVER) |
          H5Pset_obj_track_times(creation, false));
  const Handle space(H5Screate_simple(static_cast<int>(dims.size()), dims.data(), nullptr));
  const Handle dataset(H5Dcreate(file, name.c_str(), Handle(typeNamed(dtype)), space, links, creation, H5P_DEFAULT));
  if (dtype == "bfloat16") markAs(dataset, dtype);
  tell("values " + std::to_string(H5Dget_offset(dataset)));
}

}  // namespace

void layOut() {
  const hid_t file = checked(H5Fcreate("model", H5F_ACC_TRUNC, H5P_DEFAULT, accessThrough(readPages, writePages, 0)));
  const Handle links(H5Pcreate(H5P_LINK_CREATE));
  checked(H5Pset_create_intermediate_group(links, 1) | H5Pset_char_encoding(links, H5T_CSET_UTF8));
  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream words(line);
    std::string kind;
    std::string name;
    words >> kind >> name;
    if (kind == "dataset")
      addDataset(file, fromHex(name), words, links);
    else
      checked(H5Gclose(checked(H5Gcreate(file, fromHex(name).c_str(), links, H5P_DEFAULT, H5P_DEFAULT))));
  }
  checked(H5Fclose(file));
  for (const auto& [offset, bytes] : pages()) tell("page " + std::to_string(offset) + ' ' + hex(bytes));
  tell("size " + std::to_string(endOfAddresses()));
  leave();
}

}  // namespace savelens::hdf5
