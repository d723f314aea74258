#include "tests/fuzz/targets.h"

#include "core/analysis/compare/comparison.h"
#include "core/analysis/placement/device_name.h"
#include "core/api/run.h"
#include "core/base/crc32c.h"
#include "core/diagnosis/diagnose.h"
#include "core/diagnosis/explain/explain.h"
#include "core/edit/rewriter.h"
#include "core/formats/checkpoint/state_file.h"
#include "core/formats/common/limits.h"
#include "core/formats/event_log.h"
#include "core/formats/graph/xla/lift.h"
#include "core/formats/graph/xla/vhlo.h"
#include "core/formats/keras/migrate/steps.h"
#include "core/formats/keras/read/binding.h"
#include "core/formats/keras/read/readers.h"
#include "core/model/protobuf/check_message.h"
#include "core/model/protobuf/field_path.h"
#include "core/model/protobuf/fields.h"
#include "core/model/protobuf/schema.h"
#include "core/model/protobuf/table.h"
#include "tests/fuzz/exercise.h"
#include "tests/fuzz/mutate.h"
#include "tests/fuzz/seeds.h"
#include "tests/support/packing.h"

namespace savelens::test {
namespace {

void fuzzTable(const std::string& input) {
  const EntryVisitor visit = [](std::string_view /*key*/, ReadWindow& window, ByteRange value) {
    demand(window.view(value.offset, value.size).size() == value.size, "an entry lies inside its block");
  };
  const Table table(memorySource(input));
  table.forEach(visit);
  table.visitFirst(visit);
  // Also as one block with a good checksum, which no mutation would arrive at.
  for (const char compression : {'\0', '\1'}) {
    const std::string block = input + compression;
    readTableBlock(*memorySource(block + littleEndianBytes(maskCrc(crc32c(block)))), {0, input.size()}, visit);
  }
}

void fuzzBundle(const std::string& input) {
  const Examined examined = examine(folderOfMessage(input));
  exerciseValues(examined);
  exerciseViews(examined);
  exerciseRepairs(examined);
}

void fuzzWire(const std::string& input) {
  const SourcePtr source = memorySource(input);
  const MessageType& type = Schema::get().message("tensorflow.SavedModel");
  const std::optional<ParseFault> fault = checkMessage(*source, type, Progress());
  demand(!fault || fault->offset <= input.size(), "a fault lies in the file");
  fieldsAt(*source, type, fault ? fault->offset : input.size() / 2);
  if (fault) return;
  Rewriter rewriter(source);
  ReadWindow window(*source);
  for (const Field& graph : Fields(window))
    if (graph.isBytes(2)) rewriter.append(graph.range(), bytesField(900, "more"));
  demand(!checkMessage(*rewriter.finish(), type, Progress()), "a rewritten message is valid");
}

void fuzzState(const std::string& input) {
  static const Files kStep = fixture("non-finite");
  Files files = kStep;
  files[kStateFileName] = input;
  const Examined examined = examine(files);
  exerciseRepairs(examined);
  const StateFile* state = examined.model->state.get();
  if (state == nullptr || !state->parsed) return;
  files[kStateFileName] = writeStateFile(*state);
  const StateFile again = *examine(files).model->state;
  demand(again.parsed && again.current == state->current && again.history == state->history, "a state file reads back");
}

void fuzzPickle(const std::string& input) {
  exerciseRepairs(examine(Files{{"file", input}}, "file"));
}

void fuzzLog(const std::string& input) {
  static const Examined kModel = examine(fixture("saved-model-2"));
  const Diagnosed files{*kModel.model, kModel.report};
  for (const Cause& cause : explainLog(LogText(input), &files).causes)
    demand(!cause.message.render().empty(), "a cause has words");
}

void fuzzDevice(const std::string& input) {
  DeviceName::isRefusedByPython(input);
  const std::optional<DeviceName> name = DeviceName::parse(input);
  const std::optional<DeviceName> again = DeviceName::parse(name.value_or(DeviceName()).text());
  demand(again && again->text() == name.value_or(DeviceName()).text(), "a device name reads back");
  const std::optional<DeviceName> fitted =
      DeviceName::parse(name.value_or(DeviceName::guess(input)).fittedTo(1).text());
  demand(fitted && fitted->isLocal() && fitted->isPresent(1), "a repaired device is on the machine");
}

/// Gives the layers weights that fit them, since no mutation of a config would keep those of a file.
void makeUpWeights(Model& model, KerasFacts& facts) {
  keras::forEachLayer(*facts.model, [&](keras::Layer& layer) {
    for (keras::Weight& weight : layer.weights) {
      weight.tensor = static_cast<TensorId>(model.tensors.size());
      Tensor& tensor =
          model.tensors.emplace_back(Tensor{.dtype = DType::Float32, .shape = {weight.variable.lastSizes}});
      std::ranges::replace(tensor.shape.dims, -1, 2);
    }
  });
}

void migrateConfig(const keras::Json& config, const char* reader) {
  Model model;
  KerasFacts& facts = model.formatFacts.emplace<KerasFacts>();
  if (!keras::takeConfig(config, {}, facts) || !facts.model) return;
  makeUpWeights(model, facts);
  const Target target{.keras = reader};
  keras::faultsFor(facts, target.kerasRelease());
  const keras::Migration migration = keras::migrate(model, target);
  if (!migration.obstacles.empty()) return;
  KerasFacts again;
  keras::takeConfig(keras::configOf(migration.model, target.kerasRelease()), {}, again);
  demand(again.model || !again.badConfig.empty(), "a migrated config is one of a model");
  demand(keras::weightsInOrder(migration.model, false).size() == model.tensors.size() ||
             std::ranges::any_of(migration.alterations,
                                 [](const Alteration& one) { return one.what.render().starts_with("Leave it out"); }),
         "a migration keeps every weight");
}

void fuzzKeras(const std::string& input) {
  // Drawing takes far longer than all the rest.
  if (input.size() % 8 == 0) exerciseViews(examine(Files{{"model.json", input}}, "model.json"));
  try {
    const keras::Json config = keras::parseConfig(input);
    for (const char* reader : {"2.15", "3.16"}) migrateConfig(config, reader);
  } catch (const Limit&) {  // NOLINT(*-empty-catch): the reader turns it into damage.
  }
}

void fuzzNpz(const std::string& input) {
  Progress progress;
  const SourcePtr file = memorySource(zipOf({{"layers/dense.npy", input}}));
  Allowance allowance(file->size(), progress);
  const Hdf5Listing listing = keras::listNpz(file, allowance);
  for (const auto& [name, tensor] : listing.datasets)
    demand(tensor.pieces.front().range.fitsIn(listing.bytes->size()), "an array lies in its file");
}

/// As a file of its own, and as the member of an .npz.
void fuzzArrays(const std::string& input) {
  static const Examined kOther = examine(Files{{"a", zipOf({{"b.npy", arraySeeds().front()}})}}, "a");
  for (const std::string& file : {input, zipOf({{"a.npy", input}})}) {
    const Examined examined = examine(Files{{"a", file}}, "a");
    exerciseValues(examined);
    Progress progress;
    if (canBeCompared(*examined.model)) compareModels(examined.model, kOther.model, progress, {.tolerance = 0.5});
  }
}

void liftEveryConstant(const std::string& input) {
  const SourcePtr source = memorySource(input);
  mlir::Bytecode code;
  mlir::readBytecode(source, source->whole(), code);
  const std::set<uint32_t> constants = mlir::liftableConstants(code);
  if (constants.empty()) return;
  const std::optional<Splice> lifted =
      mlir::withConstantsLifted(source, source->whole(), {constants.begin(), constants.end()});
  demand(lifted.has_value(), "what can be lifted is");
  const SourcePtr written = Splice(*lifted).toSource();
  mlir::Bytecode again;
  try {
    demand(mlir::readBytecode(written, written->whole(), again), "a lifted module is bytecode");
    mlir::checkEntries(again);
    demand(mlir::liftableConstants(again).empty(), "a lifted module has lost its constants");
  } catch (const mlir::Fault&) {
    demand(false, "a lifted module reads back");
  }
}

void fuzzModule(const std::string& input) {
  const auto attr = [](const char* key, const std::string& value) {
    return bytesField(5, bytesField(1, key) + bytesField(2, value));
  };
  const std::string node = bytesField(1, "y") + bytesField(2, "XlaCallModule") + attr("module", bytesField(2, input)) +
                           attr("version", "\x18\x09");
  const Examined examined =
      examine(Files{{"saved_model.pb", "\x08\x01" + bytesField(2, bytesField(2, bytesField(1, node)))}});
  const XlaModule& module = examined.model->graphs.at(0).modules.at(0);
  if (module.state == XlaModule::State::Damaged)
    demand(module.fault.offset >= module.range.offset && module.fault.offset <= module.range.end(),
           "a fault lies in its module");
  if (module.state != XlaModule::State::Read) return;
  exerciseValues(examined);
  liftEveryConstant(input);
  // Drawing takes far longer than all the rest.
  if (crc32c(input) % 16 == 0) exerciseViews(examined);
}

/// Also as one event with good checksums, which no mutation would arrive at.
void fuzzEvents(const std::string& input) {
  for (const std::string& log : {eventLogOf({}) + input, eventLogOf({input})}) {
    examine(Files{{"events.out.tfevents.1", log}}, "events.out.tfevents.1");
    std::map<std::string, std::vector<LoggedScalar>> series;
    readLoggedScalars(*memorySource(log), [](std::string_view) { return true; }, series);
  }
}

void fuzzModel(const std::string& input) {
  const std::string version = std::array{"", "1.14", "2.14"}.at(input.size() % 3);
  const Examined examined = examine(folderOfMessage(input), {}, {input.size() / 3 % 3, version});
  exerciseValues(examined);
  exerciseViews(examined);
  exerciseRepairs(examined);
  // Either side of a match may be the broken one.
  static const std::array kOthers{examine(fixture("training")), examine(fixture("saved-model-2"))};
  const Examined& other = kOthers.at(examined.model->format == &kSavedModelFormat ? 1 : 0);
  for (const auto& [checkpoint, target] : {std::pair(&examined, &other), std::pair(&other, &examined)}) {
    Progress progress;
    const Report report = diagnose(*checkpoint->model, &checkpoint->scan, {.gpus = 1, .against = target->model});
    planExport(*checkpoint->model, report, {}, progress);
    planExport(*checkpoint->model, report, {.edits = {changeKeys({.keepsNew = true})}}, progress);
    if (checkpoint == &examined && examined.model->hasFormat()) readTimeline(*examined.model, true, progress);
  }
}

constexpr std::array kTargets{FuzzTarget{"table", fuzzTable, tableSeeds},
                              FuzzTarget{"bundle", fuzzBundle, bundleSeeds, mutatedMessage},
                              FuzzTarget{"wire", fuzzWire, wireSeeds, mutatedMessage},
                              FuzzTarget{"state", fuzzState, stateSeeds},
                              FuzzTarget{"pickle", fuzzPickle, pickleSeeds},
                              FuzzTarget{"log", fuzzLog, logSeeds},
                              FuzzTarget{"device", fuzzDevice, deviceSeeds},
                              FuzzTarget{"keras", fuzzKeras, kerasSeeds, mutatedJson},
                              FuzzTarget{"npz", fuzzNpz, npzSeeds},
                              FuzzTarget{"arrays", fuzzArrays, arraySeeds},
                              FuzzTarget{"module", fuzzModule, moduleSeeds},
                              FuzzTarget{"events", fuzzEvents, eventSeeds, mutatedMessage},
                              FuzzTarget{"model", fuzzModel, modelSeeds, mutatedMessage}};

}  // namespace

std::span<const FuzzTarget> fuzzTargets() {
  return kTargets;
}

}  // namespace savelens::test
