#include "app/hdf5/groups.h"

#include <cstring>
#include <unordered_set>

#include "app/hdf5/datasets.h"
#include "app/hdf5/parent.h"

namespace savelens::hdf5 {
namespace {

std::string targetOf(hid_t root, const char* name, const H5L_info_t& link) {
  std::string value(link.u.val_size, '\0');
  checked(H5Lget_val(root, name, value.data(), value.size(), H5P_DEFAULT));
  if (link.type == H5L_TYPE_SOFT) return value.substr(0, value.find('\0'));
  const char* file = "";
  const char* object = "";
  if (link.type == H5L_TYPE_EXTERNAL) checked(H5Lunpack_elink_val(value.data(), value.size(), nullptr, &file, &object));
  return std::string(file) + ':' + object;
}

/// Hard links can give a group twice as many names with each level.
struct Repeats {
  static constexpr size_t kMostLinks = 20'000;

  std::unordered_set<haddr_t> groups;
  size_t links = 0;  ///< That were told of again, under another name.
};

/// As H5Lvisit, which would have us look each object up again from the root.
struct Walk {
  Repeats* repeats = nullptr;
  std::string folder;  ///< With a slash at its end, but for the root.
  haddr_t address = 0;
  const Walk* outer = nullptr;
  bool isRepeat = false;

  /// Hard links can lead round in a ring.
  [[nodiscard]] bool isWithin(haddr_t group) const {
    const Walk* walk = this;
    while (walk != nullptr && walk->address != group) walk = walk->outer;
    return walk != nullptr;
  }
};

hid_t openObject(hid_t group, const H5L_info_t& link) {
#if H5_VERSION_GE(1, 12, 0)
  return H5Oopen_by_token(group, link.u.token);
#else
  return H5Oopen_by_addr(group, link.u.address);
#endif
}

/// A token begins with it.
haddr_t addressIn(const void* token) {
  haddr_t address = 0;
  std::memcpy(&address, token, sizeof address);
  return address;
}

haddr_t addressOf(hid_t object) {
#if H5_VERSION_GE(1, 12, 0)
  H5O_info2_t info{};
  checked(H5Oget_info3(object, &info, H5O_INFO_BASIC));
  return addressIn(&info.token);
#else
  H5O_info_t info{};
  checked(H5Oget_info2(object, &info, H5O_INFO_BASIC));
  return info.addr;
#endif
}

/// Soft and external links are never followed.
herr_t tellLink(hid_t group, const char* name, const H5L_info_t* link, void* walk) {
  const auto* outer = static_cast<const Walk*>(walk);
  Repeats& repeats = *outer->repeats;
  if (outer->isRepeat && ++repeats.links > Repeats::kMostLinks) return 0;
  const std::string path = outer->folder + name;
  if (link->type != H5L_TYPE_HARD) {
    tell("link " + hex(path) + ' ' + hex(targetOf(group, name, *link)));
    return 0;
  }
  const Handle object(openObject(group, *link));
  if (H5Iget_type(object) == H5I_DATASET) tellDataset(object, path.c_str());
  if (H5Iget_type(object) != H5I_GROUP) return 0;
  tell("group " + hex(path));
  if (const std::string own = path.ends_with("/vars") ? textAttribute(object, "name") : ""; !own.empty())
    tell("named " + hex(path) + ' ' + hex(own));
  tellNames(object, path.c_str(), path == "model_weights" ? "layer_names" : "weight_names");
  const haddr_t address = addressIn(&link->u);
  Walk inner{&repeats, path + '/', address, outer, !repeats.groups.insert(address).second};
  if (outer->isWithin(address) || (inner.isRepeat && repeats.links > Repeats::kMostLinks)) return 0;
  return H5Literate(object, H5_INDEX_NAME, H5_ITER_INC, nullptr, tellLink, &inner);
}

}  // namespace

void tellContents(hid_t root) {
  Repeats repeats;
  Walk walk{&repeats, "", addressOf(root)};
  checked(H5Literate(root, H5_INDEX_NAME, H5_ITER_INC, nullptr, tellLink, &walk));
}

}  // namespace savelens::hdf5
