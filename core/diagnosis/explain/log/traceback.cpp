#include "core/diagnosis/explain/log/traceback.h"

#include <algorithm>
#include <array>
#include <re2/re2.h>
#include <span>

#include "core/base/strings.h"
#include "core/storage/file_names.h"

namespace savelens {
namespace {

struct Call {
  std::string_view signs;
  std::string_view name;
  Activity activity;
  Text step;
};

constexpr Text kSavingKeras = SL_TEXT("explain", "saving a Keras model");
constexpr Text kLoadingKeras = SL_TEXT("explain", "loading a Keras model");
constexpr Text kRestoring = SL_TEXT("explain", "restoring a checkpoint");
constexpr Text kImporting = SL_TEXT("explain", "importing a graph");
constexpr Text kConverting = SL_TEXT("explain", "converting a model");
constexpr Text kWritingSavedModel = SL_TEXT("explain", "writing a SavedModel");

/// One that can call another comes before it. The last are for a traceback that has lost its first frames.
constexpr std::array<Call, 25> kCalls{{
    {"lite/python/interpreter.py", "tf.lite.Interpreter", Loading, SL_TEXT("explain", "using a TFLite model")},
    {"lite/python/", "TFLiteConverter", Converting, kConverting},
    {"/tf2onnx/", "tf2onnx", Converting, kConverting},
    {"/tensorflowjs/", "tensorflowjs", Converting, kConverting},
    {"trt_convert.py", "TF-TRT", Converting, kConverting},
    {"freeze_graph.py|convert_variables_to_constants", "convert_variables_to_constants()", Converting,
     SL_TEXT("explain", "freezing a graph")},
    {"pickle.load|joblib.load|dill.load|pkl.load|in _unpickle|in deserialize_model_from_bytecode", "pickle.load()",
     Unpickling, SL_TEXT("explain", "unpickling a model")},
    {"pickle.dump|joblib.dump|dill.dump|deepcopy|reduction.py", "pickle.dump()", Pickling,
     SL_TEXT("explain", "pickling or copying a model")},
    {"model_checkpoint.py|in _save_model", "ModelCheckpoint", Saving, kSavingKeras},
    {"load_model", "load_model()", Loading, kLoadingKeras},
    {"model_from_json|model_from_yaml", "model_from_json()", Loading, kLoadingKeras},
    {"load_weights|.set_weights(", "load_weights()", Restoring, SL_TEXT("explain", "loading weights into a model")},
    {"save_weights", "save_weights()", Saving, SL_TEXT("explain", "saving a model's weights")},
    {"keras/src/export/saved_model|keras/src/export/export_lib|model.export(", "model.export()", Saving,
     kWritingSavedModel},
    {"save_model|model.save(|.to_json(", "model.save()", Saving, kSavingKeras},
    {"tensorflow_hub/", "tensorflow_hub", Loading, SL_TEXT("explain", "loading a model from TensorFlow Hub")},
    {"saved_model/save.py|saved_model.save(|saved_model/builder|in export_saved", "tf.saved_model.save()", Saving,
     kWritingSavedModel},
    {"saved_model/load|saved_model.load|tfsmlayer(", "tf.saved_model.load()", Loading,
     SL_TEXT("explain", "loading a SavedModel")},
    {"/jax2tf/", "jax2tf.convert()", Converting, kConverting},
    {"import_meta_graph", "import_meta_graph()", Loading, kImporting},
    {"import_graph_def|graph_def.parsefromstring", "import_graph_def()", Loading, kImporting},
    {".restore(|in restore|checkpoint_utils.py|py_checkpoint_reader.py", "restore()", Restoring, kRestoring},
    {"saver.save(|manager.save(|checkpoint.save(|ckpt.save(", "save()", Saving,
     SL_TEXT("explain", "saving a checkpoint")},
    {"in from_config|in deserialize|in model_from_config", "from_config()", Loading, kLoadingKeras},
    {"in get_config|in serialize", "get_config()", Saving, kSavingKeras},
}};

struct KerasLayout {
  std::string_view signs;
  std::string_view name;
};

/// By where their files lie. An earlier one may have those of a later one too.
constexpr std::array<KerasLayout, 8> kKerasLayouts{{
    {"/tf_keras/", "tf_keras"},
    {"keras/src/engine/|keras/src/saving/legacy/|keras/src/callbacks.py|keras/src/backend.py", "Keras 2.13–2.15"},
    {"keras/src/legacy/|keras/src/models/|keras/src/ops/|keras/src/backend/|keras/src/callbacks/|keras/src/layers/"
     "layer.py|"
     "keras/src/trainers/",
     "Keras 3"},
    {"tensorflow_core/python/keras/", "tf.keras (TensorFlow 1.15–2.1)"},
    {"/keras/src/", "Keras 2.13+"},
    {"packages/keras/saving/|packages/keras/utils/traceback_utils.py", "Keras 2.6–2.12"},
    {"tensorflow/python/keras/", "tensorflow.python.keras"},
    {"packages/keras/engine/|packages/keras/models.py", "Keras 2"},
}};

bool hasAny(std::string_view text, std::string_view words) {
  return std::ranges::any_of(split(words, '|'), [&](auto word) { return text.find(word) != std::string_view::npos; });
}

std::string normalized(std::string_view text) {
  return withSlashes(lowerCase(text));
}

std::string pathInUsersCode(const LogText& log, std::span<const LogText::Frame> frames) {
  static const RE2 kPath(
      R"re((?i)["']([^"'`]*\w\.(?:keras|h5|hdf5|pb|pbtxt|ckpt|index|meta|np[yz]|pkl|pickle|joblib|pth?|onnx|tflite|zip|json|safetensors|weights|data-[\w-]+))["'])re");
  std::string path;
  bool isLibrary = false;
  for (const LogText::Frame& frame : frames) {
    const std::string_view line = log.text().substr(frame.start, frame.end - frame.start);
    if (!frame.isSource) isLibrary = hasAny(line, "site-packages|dist-packages");
    if (frame.isSource && !isLibrary) RE2::PartialMatch(line, kPath, &path);
  }
  return path;
}

Traceback read(const LogText& log, std::span<const LogText::Frame> frames) {
  static const RE2 kPython(R"re(python(\d)\.?(\d+)/)re");
  static const RE2 kWindows(R"re(\b[a-z]:/[^/]|/lib/site-packages/)re");
  Traceback traceback{.path = pathInUsersCode(log, frames)};
  std::string& text = traceback.text;
  for (const LogText::Frame& frame : frames) {
    const std::string line = normalized(log.text().substr(frame.start, frame.end - frame.start));
    traceback.showsCaller |= !frame.isSource && !hasAny(line, "keras/|tensorflow/|tensorflow_core/|h5py/|numpy/");
    text.append(line).append("\n");
  }
  if (std::string major, minor; RE2::PartialMatch(text, kPython, &major, &minor))
    traceback.python = major + "." + minor;
  traceback.isOnWindows = RE2::PartialMatch(text, kWindows);
  if (const auto* release =
          std::ranges::find_if(kKerasLayouts, [&](const KerasLayout& one) { return hasAny(text, one.signs); });
      release != kKerasLayouts.end())
    traceback.keras = release->name;
  // Other libraries have a load_model() too. A pickle of a model can fail with no frame of Keras.
  const bool isOurs = hasAny(text, "keras|tensorflow|h5py|jax2tf|tf2onnx|(tf.| tf.|graph_def");
  for (const Call& call : kCalls) {
    const bool isPickle = call.activity == Pickling || call.activity == Unpickling;
    if (!(isOurs || isPickle) || !hasAny(text, call.signs)) continue;
    traceback.activities |= call.activity;
    if (!isOurs || !traceback.call.empty()) continue;
    traceback.call = call.name;
    traceback.step = call.step;
  }
  // An export that restores a checkpoint first has failed in that.
  if ((traceback.activities & (Loading | Restoring)) != 0) traceback.activities &= ~unsigned{Saving};
  return traceback;
}

}  // namespace

Message Traceback::summary() const {
  std::vector<std::string> parts;
  for (const std::string_view part : {call, keras})
    if (!part.empty()) parts.emplace_back(part);
  if (parts.empty()) return {};
  if (!python.empty()) parts.push_back("Python " + python);
  if (isOnWindows) parts.emplace_back("Windows");
  return Message::verbatim(joined(parts, " · "));
}

size_t Tracebacks::errorAt(size_t place) const {
  constexpr size_t kLeadIn = 1500;
  const std::vector<uint32_t>& starts = m_log.errorStarts();
  const auto error = static_cast<size_t>(std::ranges::upper_bound(starts, place) - starts.begin());
  // TensorFlow often logs the cause just before it raises.
  const bool leadsIn = error == 0 && !starts.empty() && starts.front() - place < kLeadIn &&
                       (m_log.frames().empty() || m_log.frames().front().start > starts.front());
  return leadsIn ? 1 : error;
}

std::pair<size_t, size_t> Tracebacks::rangeOf(size_t error) const {
  const std::vector<uint32_t>& starts = m_log.errorStarts();
  return {error > 0 ? starts[error - 1] : 0, error < starts.size() ? starts[error] : m_log.text().size()};
}

const Traceback& Tracebacks::of(size_t error) {
  constexpr size_t kMostBytes = 40'000;
  if (const auto known = m_read.find(error); known != m_read.end()) return known->second;
  const auto [start, end] = rangeOf(error);
  const auto first = std::ranges::lower_bound(m_log.frames(), start, {}, &LogText::Frame::start);
  const auto last = std::ranges::lower_bound(m_log.frames(), end, {}, &LogText::Frame::start);
  // The outermost frames say most, and a runaway recursion has thousands of others.
  auto stop = first;
  for (size_t bytes = 0; stop != last && bytes + stop->end - stop->start < kMostBytes; ++stop)
    bytes += stop->end - stop->start;
  return m_read[error] = read(m_log, {first, stop});
}

bool Tracebacks::mentions(std::string_view words, size_t place) {
  constexpr size_t kReach = 3000;
  const size_t error = errorAt(place);
  const auto [start, end] = rangeOf(error);
  const size_t from = std::max(place < start ? 0 : start, place - std::min(place, kReach));
  std::string_view around = m_log.text().substr(from, std::min(end, place + kReach) - from);
  // What is logged as the program ends says nothing of the error.
  static const RE2 kLogged(R"re(\n(?:WARNING:|INFO:|[IWE] (?:tensorflow|external)/))re");
  if (re2::StringPiece logged;
      kLogged.Match({around.data(), around.size()}, place - from, around.size(), RE2::UNANCHORED, &logged, 1))
    around = around.substr(0, static_cast<size_t>(logged.data() - around.data()));
  return hasAny(normalized(around), words) || hasAny(of(error).text, words);
}

}  // namespace savelens
