#include "app/hdf5/datasets.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <vector>

#include "app/hdf5/parent.h"

namespace savelens::hdf5 {
namespace {

constexpr size_t kSlabBytes = size_t{8} << 20U;

/// `read(type, buffer)` fills the buffer with `count` strings of this type.
template <class Read>
std::vector<std::string> readStrings(hid_t type, size_t count, Read read) {
  std::vector<std::string> strings;
  if (checked(H5Tis_variable_str(type)) > 0) {
    std::vector<char*> pointers(count);
    checked(read(type, static_cast<void*>(pointers.data())));
    for (char* text : pointers) {
      strings.emplace_back(text != nullptr ? text : "");
      H5free_memory(text);
    }
    return strings;
  }
  const size_t width = H5Tget_size(type);
  std::string all(count * width, '\0');
  checked(read(type, all.data()));
  for (size_t i = 0; i < count; ++i) strings.emplace_back(&all[i * width], strnlen(&all[i * width], width));
  return strings;
}

/// As NumPy spells it, and as h5py stores those that HDF5 lacks.
std::string typeName(hid_t dataset, hid_t type) {
  const std::string bits = std::to_string(8 * H5Tget_size(type));
  if (bits == "16" && (H5Tget_class(type) == H5T_OPAQUE || textAttribute(dataset, "dtype") == "bfloat16"))
    return "bfloat16";
  switch (H5Tget_class(type)) {
    case H5T_FLOAT: return "float" + bits;
    case H5T_INTEGER: return (H5Tget_sign(type) == H5T_SGN_NONE ? "uint" : "int") + bits;
    case H5T_STRING: return "string";
    case H5T_ENUM: return bits == "8" && H5Tget_nmembers(type) == 2 ? "bool" : "int" + bits;
    case H5T_COMPOUND:
      return H5Tget_nmembers(type) == 2 && H5Tget_member_class(type, 0) == H5T_FLOAT ? "complex" + bits : "unknown";
    default: return "unknown";
  }
}

bool liesElsewhere(hid_t dataset) {
  const Handle creation(H5Dget_create_plist(dataset));
  return H5Pget_layout(creation) == H5D_VIRTUAL || H5Pget_external_count(creation) != 0;
}

/// Some rows at a time, so that a compressed tensor of any size fits in our memory.
void tellValues(hid_t dataset, hid_t type, hid_t space, const std::vector<hsize_t>& dims) {
  const auto elements = static_cast<hsize_t>(checked(H5Sget_simple_extent_npoints(space)));
  if (elements == 0) return;
  const hsize_t rows = dims.empty() ? 1 : dims.front();
  const hsize_t rowBytes = elements / rows * H5Tget_size(type);
  std::vector<hsize_t> start(dims.size());
  std::vector<hsize_t> count = dims;
  for (hsize_t done = 0; done < rows;) {
    const hsize_t taken = std::clamp<hsize_t>(kSlabBytes / std::max<hsize_t>(rowBytes, 1), 1, rows - done);
    if (!dims.empty()) {
      start.front() = done;
      count.front() = taken;
      checked(H5Sselect_hyperslab(space, H5S_SELECT_SET, start.data(), nullptr, count.data(), nullptr));
    }
    const Handle memory(H5Screate_simple(static_cast<int>(count.size()), count.data(), nullptr));
    std::string bytes(taken * rowBytes, '\0');
    checked(H5Dread(dataset, type, memory, space, H5P_DEFAULT, bytes.data()));
    for (size_t at = 0; at < bytes.size(); at += kSlabBytes)
      tell("numbers " + hex(std::string_view(bytes).substr(at, kSlabBytes)));
    done += taken;
  }
}

}  // namespace

std::string textAttribute(hid_t owner, const char* name) {
  if (checked(H5Aexists(owner, name)) == 0) return {};
  const Handle attribute(H5Aopen(owner, name, H5P_DEFAULT));
  const Handle type(H5Aget_type(attribute));
  if (H5Tget_class(type) != H5T_STRING || H5Sget_simple_extent_npoints(Handle(H5Aget_space(attribute))) != 1) return {};
  return readStrings(type, 1, [&](hid_t as, void* buffer) { return H5Aread(attribute, as, buffer); }).front();
}

void tellNames(hid_t owner, const char* group, const std::string& attribute) {
  // Keras splits a long list into numbered parts.
  const bool isWhole = checked(H5Aexists(owner, attribute.c_str())) > 0;
  for (int part = 0; part == 0 || !isWhole; ++part) {
    const std::string name = isWhole ? attribute : attribute + std::to_string(part);
    if (checked(H5Aexists(owner, name.c_str())) == 0) return;
    const Handle list(H5Aopen(owner, name.c_str(), H5P_DEFAULT));
    const Handle type(H5Aget_type(list));
    const auto count = static_cast<size_t>(checked(H5Sget_simple_extent_npoints(Handle(H5Aget_space(list)))));
    if (H5Tget_class(type) != H5T_STRING || count == 0) return;
    for (const std::string& entry :
         readStrings(type, count, [&](hid_t as, void* buffer) { return H5Aread(list, as, buffer); }))
      tell("lists " + hex(group) + ' ' + hex(entry));
  }
}

void tellDataset(hid_t dataset, const char* name) {
  const Handle type(H5Dget_type(dataset));
  const Handle space(H5Dget_space(dataset));
  std::vector<hsize_t> dims(static_cast<size_t>(checked(H5Sget_simple_extent_ndims(space))));
  checked(H5Sget_simple_extent_dims(space, dims.data(), nullptr));
  if (H5Sget_simple_extent_type(space) == H5S_NULL) dims = {0};
  const std::string dtype = typeName(dataset, type);
  const haddr_t offset = H5Dget_offset(dataset);

  std::string place = offset == HADDR_UNDEF || dtype == "string" ? "follows" : std::to_string(offset);
  // Values in another file are never fetched. To ask takes as long as all the rest, so we do where the library is to
  // read, and where the offset may be an undefined one that has wrapped round after a user block.
  if ((place == "follows" || std::has_single_bit(offset + 1)) && liesElsewhere(dataset)) place = "elsewhere";
  std::string line =
      "dataset " + hex(name) + ' ' + dtype + (H5Tget_order(type) == H5T_ORDER_BE ? " big " : " little ") + place;
  for (const hsize_t size : dims) line += ' ' + std::to_string(size);
  tell(line);
  if (dtype == "bfloat16" && textAttribute(dataset, "dtype").empty()) tell("unmarked " + hex(name));
  if (place != "follows" || dtype == "unknown") return;
  if (dtype != "string") return tellValues(dataset, type, space, dims);
  const auto read = [&](hid_t as, void* buffer) { return H5Dread(dataset, as, H5S_ALL, H5S_ALL, H5P_DEFAULT, buffer); };
  for (const std::string& text :
       readStrings(type, static_cast<size_t>(checked(H5Sget_simple_extent_npoints(space))), read))
    tell("string " + hex(text));
}

}  // namespace savelens::hdf5
