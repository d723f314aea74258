#pragma once

#include <map>

#include "core/model/model.h"
#include "core/model/values/initializer.h"
#include "core/storage/spool.h"

namespace savelens {

/// Tensors of several models, and new ones, as one model that a format's writer can take. Values that need no change
/// stay where they lie.
class GatheredValues {
 public:
  explicit GatheredValues(const Progress& progress);

  /// Floats are rounded to that type, and other numbers must keep their values.
  absl::Status add(const std::string& key, const Model& from, const Tensor& tensor, DType dtype);
  absl::Status draw(const std::string& key, std::string_view seed, const Initializer& initializer, DType dtype,
                    const Shape& shape);
  [[nodiscard]] bool has(std::string_view key) const { return m_tensors.contains(key); }
  const Model& finish();

 private:
  /// It is what the spool has from `start` on.
  void addSpooled(const std::string& key, DType dtype, const Shape& shape, uint64_t start);

  const Progress& m_progress;
  Model m_model;
  std::map<std::string, Tensor, std::less<>> m_tensors;
  std::map<const Model*, FileId> m_firstFiles;
  Spool m_spool;
};

}  // namespace savelens
