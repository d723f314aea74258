#pragma once

#include "core/model/damage.h"
#include "core/storage/packed/archive.h"

namespace savelens {

struct Unpacked {
  Container container;
  Members members;  ///< A pickle's are its payloads, named after it.
  absl::Status status;
  Message holds;  ///< For when that turns out to be no model: "a pickled dict, which would import …"
  int64_t modifiedNanoseconds = 0;
};

/// Takes off one layer of packing, together with any compression around it.
Unpacked unpack(SourcePtr file, const std::string& path, Allowance& allowance);

/// What a failure of unpacking says about the file.
Damage damageFrom(const absl::Status& status, FileId file);

}  // namespace savelens
