#include "core/edit/gathered_values.h"

#include "core/base/reason.h"
#include "core/model/values/flat_values.h"
#include "core/model/values/number_types.h"
#include "core/model/values/value_reader.h"

namespace savelens {
namespace {

constexpr FileId kSpoolFile = 0;

absl::Status spoolRounded(const Model& model, const Tensor& tensor, DType as, Spool& spool, const Progress& progress) {
  bool fits = true;
  const auto keep = [&](std::string_view elements) {
    std::vector<double> values(elements.size() / describe(tensor.dtype).width);
    convertToDouble(tensor.dtype, elements, values);
    std::string bytes;
    fits = appendRounded(values, as, bytes);
    spool.append(bytes);
    return fits && !progress.cancelled();
  };
  if (readNumbers(model, tensor, {keep}) == ValueStatus::Ok) return absl::OkStatus();
  return dataLoss(fits ? SL_TEXT("reasons", "its values are damaged")
                       : Message(SL_TEXT("reasons", "its values do not fit %1"), dtypeName(as)));
}

}  // namespace

GatheredValues::GatheredValues(const Progress& progress) : m_progress(progress) {
  m_model.files.emplace_back();
}

absl::Status GatheredValues::add(const std::string& key, const Model& from, const Tensor& tensor, DType dtype) {
  // A constant may list fewer values than it has, which a variable may not.
  if (dtype != tensor.dtype || (tensor.isConstant() && describe(dtype).width > 0)) {
    const uint64_t start = m_spool.size();
    const bool rounds = dtype != tensor.dtype && describe(tensor.dtype).kind == ValueKind::Float;
    absl::Status status = rounds ? spoolRounded(from, tensor, dtype, m_spool, m_progress)
                                 : spoolValues(from, tensor, dtype, m_spool, m_progress).status();
    addSpooled(key, dtype, tensor.shape, start);
    return status;
  }
  const auto [first, isNew] = m_firstFiles.try_emplace(&from, m_model.files.size());
  if (isNew) m_model.files.insert(m_model.files.end(), from.files.begin(), from.files.end());
  for (Piece& piece : (m_tensors[key] = tensor).pieces)
    if (piece.file != kNone) piece.file += first->second;
  return absl::OkStatus();
}

absl::Status GatheredValues::draw(const std::string& key, std::string_view seed, const Initializer& initializer,
                                  DType dtype, const Shape& shape) {
  const uint64_t start = m_spool.size();
  absl::Status status = drawValues(initializer, seed, dtype, shape, m_spool, m_progress);
  addSpooled(key, dtype, shape, start);
  return status;
}

void GatheredValues::addSpooled(const std::string& key, DType dtype, const Shape& shape, uint64_t start) {
  const ByteRange range{start, m_spool.size() - start};
  m_tensors[key] = {.dtype = dtype,
                    .shape = shape,
                    .bytes = range.size,
                    .pieces = {{.file = kSpoolFile, .storage = Storage::Plain, .range = range}}};
}

const Model& GatheredValues::finish() {
  const SourcePtr spooled = m_spool.finish();
  m_model.files[kSpoolFile] = {.present = true, .size = spooled->size(), .content = spooled};
  for (const auto& [key, tensor] : m_tensors) {
    Tensor& own = m_model.tensors.emplace_back(tensor);
    own.name = key;
    own.goesByVariable = false;
  }
  m_model.variableCount = m_model.tensors.size();
  return m_model;
}

}  // namespace savelens
