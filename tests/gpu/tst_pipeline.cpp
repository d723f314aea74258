#include <filesystem>
#include <set>

#include <QTemporaryDir>
#include <QTest>

#include "core/formats/open_model.h"
#include "core/platform/child_process.h"
#include "core/restore/pipeline.h"
#include "core/restore/result.h"
#include "tests/gpu/stand_in/stand_in.h"
#include "tests/support/checkpoints.h"
#include "tests/support/models.h"

namespace savelens::test {
namespace {

constexpr size_t kMiB = size_t{1} << 20U;

/// The worker's part, in this process, on the stand-in with these settings.
RestoreResult restore(const ModelPtr& model, const std::string& settings, const char* device = "cuda",
                      uint64_t failingCall = 0) {
  stand_in::configure(settings);
  RestoreRun run(
      std::make_shared<const RestorePlan>(planRestore(model, {*DeviceChoice::parse(device)}, surveyGpusHere())));
  stand_in::configure(settings + " fail=" + std::to_string(failingCall));
  try {
    Devices devices;
    devices.push_back(openHost());
    for (const Gpu& gpu : run.plan->gpus) devices.push_back(openGpu(gpu.number));
    runPipeline(*model, run.plan->request(), devices, [&](const Update& update) { run.apply(update); });
  } catch (const DeviceError& error) {
    run.apply({Update::Stage::Failed, error.what()});
  }
  return conclude(std::move(run), {});
}

QString rowsOf(const RestoreResult& result) {
  QStringList rows;
  for (size_t i = 0; i < result.run.statuses.size(); ++i) {
    const RestoreRow& row = result.run.plan->rows[i];
    rows += text(row.name + ' ' + result.run.plan->deviceId(row.device()) + ' ' +
                 std::string(labelOf(result.run.statuses[i]).id));
  }
  return rows.join(", ");
}

/// The tensors whose numbers are not those that a plain scan finds.
QStringList departures(const RestoreResult& result, const Examined& examined) {
  QStringList names;
  for (size_t i = 0; i < result.run.results.size(); ++i) {
    const RestoreRow& row = result.run.plan->rows[i];
    const auto facts = [](const Statistics& numbers) {
      return std::tuple(numbers.bytes, numbers.crc32c, numbers.nan, numbers.infinite, numbers.finite, numbers.min,
                        numbers.max);
    };
    const std::optional<TensorResult>& restored = result.run.results[i];
    if (!restored || restored->status != ValueStatus::Ok || restored->changedOnDevice ||
        facts(restored->numbers) != facts(examined.scan[row.tensor].numbers))
      names += text(row.name);
  }
  return names;
}

QString findingsOf(const RestoreResult& result) {
  return Examined{.report = result.report}.findings();
}

}  // namespace

class PipelineTest : public QObject {
  Q_OBJECT

 private slots:
  void init() { m_folder = std::make_unique<QTemporaryDir>(); }
  void cleanup() { QCOMPARE(stand_in::record().unreleased, 0); }

  void everyWayOfCheckingAgreesWithAScan() {
    writeAwkwardCheckpoint(prefix());
    std::vector<Examined> models{open()};
    for (const char* name :
         {"every-type", "sharded", "version-1", "non-finite", "frozen", "frozen-text", "saved-model-2"})
      models.push_back(examine(fixture(name)));
    for (const Examined& examined : models) {
      for (const auto& [settings, device] : {std::pair("", "cuda"), {"kernels=0", "cuda"}, {"", "cpu"}}) {
        const RestoreResult result = restore(examined.model, settings, device);
        QVERIFY(!result.run.results.empty());
        QCOMPARE(result.run.plan->gpus.empty(), std::string_view(device) == "cpu");
        QCOMPARE(departures(result, examined), QStringList());
        QCOMPARE(result.run.restoredBytes(), result.run.plannedBytes());
      }
    }
  }

  void allTensorsAreResidentTogetherAndTheRingIsBounded() {
    const RestoreResult result = restore(floats({12 * kMiB, 3 * kMiB, 9 * kMiB}).model, "");
    QVERIFY(result.passed());
    const stand_in::Record record = stand_in::record();
    QVERIFY(record.mostDeviceBytes.at(0) >= 24 * kMiB);
    QVERIFY(record.mostPinnedBytes <= 32 * kMiB);
    // A thread's second copy starts before it waits for its first.
    QVERIFY(record.mostBusyStreams >= 2);
  }

  void smallTensorsTravelTogether() {
    const Examined examined = floats(std::vector<size_t>(kMaxSegments + 50, 32));
    QCOMPARE(departures(restore(examined.model, ""), examined), QStringList());
    QCOMPARE(stand_in::record().calls.at("cudaLaunchKernel"), 2);
    QVERIFY(stand_in::record().calls.at("cudaMalloc") < 10);
  }

  void variablesGoToTheirOwnGpus() {
    const Examined examined =
        withGraph({{"a", {4}, "/gpu:1"}, {"b", {4}, "/cpu:0"}, {"c", {4}}, {"d", {4}, "/gpu:2"}}, 4);
    QCOMPARE(rowsOf(restore(examined.model, "gpus=3")), "a cuda:1 ok, b cpu ok, c cuda:0 ok, d cuda:2 ok");
    QCOMPARE(stand_in::record().mostDeviceBytes.size(), 3);
    // One card stands for GPU:0, and the rest goes where soft placement would put it.
    const RestoreResult onOne = restore(examined.model, "gpus=3", "cuda:2");
    QCOMPARE(rowsOf(onOne), "a cuda:2 ok, b cpu ok, c cuda:2 ok, d cuda:2 ok");
    QCOMPARE(findingsOf(onOne), "warning placement/missing-device");
    QCOMPARE(stand_in::record().mostDeviceBytes.size(), 1);
  }

  void aPartitionedVariableIsSharedOut() {
    const Examined examined =
        withGraph({{.name = "a/0", .dims = {3}, .device = "/gpu:0", .key = "a", .slice = "10 0,3"},
                   {.name = "a/1", .dims = {7}, .device = "/gpu:1", .key = "a", .slice = "10 3,7"}},
                  10);
    const RestoreResult result = restore(examined.model, "gpus=2");
    QCOMPARE(departures(result, examined), QStringList());
    QCOMPARE(result.run.latest.devices[1].restoredBytes, 12);
    QCOMPARE(result.run.latest.devices[2].restoredBytes, 28);
  }

  void eachReplicaGetsItsOwnCopy() {
    const Examined examined =
        withGraph({{"a", {4}, "/gpu:0"}, {.name = "a/replica_1", .dims = {4}, .device = "/gpu:1", .key = "a"}}, 4);
    QCOMPARE(rowsOf(restore(examined.model, "gpus=2")), "a cuda:0 ok, a/replica_1 cuda:1 ok");
  }

  void constantsNeverStandInForLostVariables() {
    Files files = fixture("training");
    files.erase("model.ckpt-10.index");
    const RestoreResult result = restore(examine(files, "model.ckpt-10").model, "");
    QCOMPARE(rowsOf(result), "");
    QCOMPARE(text(result.headline().render()), "Nothing could be restored.");
  }

  void aModelThatStaysOnTheCpuIsNoGpuPass() {
    const RestoreResult result = restore(examine(fixture("training")).model, "");
    QCOMPARE(text(result.headline().render()), "The restore passed on the CPU.");
    QVERIFY(result.remarks().at(0).render().starts_with("No GPU was used."));
    QCOMPARE(stand_in::record().allCalls, 0);
  }

  void outOfMemoryNamesTheTensor() {
    const ModelPtr model = floats({4 * kMiB, 2 * kMiB, 8 * kMiB, 64}).model;
    const RestoreResult result = restore(model, "memory=" + std::to_string(12 * kMiB));
    QCOMPARE(rowsOf(result), "0 cuda:0 ok, 1 cuda:0 ok, 2 cuda:0 out_of_memory, 3 cuda:0 not_reached");
    QCOMPARE(findingsOf(result), "error restore/out-of-memory");
    const DeviceState& state = result.run.latest.devices[1];
    QCOMPARE(state.neededBytes, 8 * kMiB);
    QCOMPARE(state.leftBytes, state.memory.freeBytes - 6 * kMiB);
    QVERIFY(result.report.findings[0].message.render().starts_with(
        "2 needs 8.0 MiB on cuda:0 (Stand-in GPU), but only 5."));
    // Not even room for the queues.
    QVERIFY(rowsOf(restore(model, "memory=200000")).startsWith("0 cuda:0 out_of_memory, 1 cuda:0 not_reached"));
  }

  void theHostRefusesWhatItDoesNotHave() {
    CheckpointWriter writer(prefix());
    writer.addHole("vast", hostMemory().totalBytes + kMiB);
    writer.finish();
    Progress progress;
    QCOMPARE(rowsOf(restore(openModel(diskFileSystem(), prefix(), progress), "", "cpu")), "vast cpu out_of_memory");
  }

  void aBitFlippedOnTheWayIsToldFromOneInTheFile() {
    const ModelPtr model = floats({kMiB, 64, kMiB}).model;
    for (const char* settings : {"flip=1", "flip=1 kernels=0"}) {
      const RestoreResult result = restore(model, settings);
      QCOMPARE(rowsOf(result), "0 cuda:0 ok, 1 cuda:0 ok, 2 cuda:0 changed_on_device");
      QCOMPARE(findingsOf(result), "error restore/changed-on-device");
    }
    flipBit(prefix() + ".data-00000-of-00001", kMiB + 63);
    QCOMPARE(rowsOf(restore(model, "")), "0 cuda:0 ok, 1 cuda:0 bad_checksum, 2 cuda:0 ok");
    QCOMPARE(findingsOf(restore(model, "")), "error checkpoint/checksum");
  }

  void aShardThatShrinksLosesOnlyWhatIsGone() {
    const ModelPtr model = floats({64, 9 * kMiB, 64}).model;
    std::filesystem::resize_file(prefix() + ".data-00000-of-00001", 5 * kMiB);
    QCOMPARE(rowsOf(restore(model, "")), "0 cuda:0 ok, 1 cuda:0 unreadable, 2 cuda:0 unreadable");
  }

  void anyCallMayFail() {
    const Examined examined = withGraph({{"a", {4}, "/gpu:0"}, {"b", {4}, "/gpu:1"}}, 4);
    std::set<std::string> stoppedBy;
    for (const char* settings : {"gpus=2", "gpus=2 kernels=0"}) {
      restore(examined.model, settings);
      for (uint64_t call = stand_in::record().allCalls; call > 0; --call) {
        const RestoreResult result = restore(examined.model, settings, "cuda", call);
        const stand_in::Record record = stand_in::record();
        QCOMPARE(record.unreleased, 0);
        // Only a failure while tidying up, after every value has been verified, leaves a pass.
        if (result.passed()) continue;
        QCOMPARE(findingsOf(result), "error restore/stopped");
        QVERIFY(result.report.findings[0].message.render().find(record.failedCall) != std::string::npos);
        stoppedBy.insert(record.failedCall);
      }
    }
    QCOMPARE(stoppedBy,
             (std::set<std::string>{"cudaFuncGetAttributes", "cudaHostAlloc", "cudaLaunchKernel", "cudaMalloc",
                                    "cudaMemGetInfo", "cudaMemcpyAsync", "cudaSetDevice", "cudaSetDeviceFlags",
                                    "cudaStreamCreateWithFlags", "cudaStreamSynchronize"}));
  }

 private:
  [[nodiscard]] std::string prefix() const { return m_folder->filePath("model").toStdString(); }
  [[nodiscard]] Examined open() const { return examine(diskFileSystem(), prefix()); }

  /// Vectors of these sizes in bytes, named by their numbers.
  [[nodiscard]] Examined floats(const std::vector<size_t>& sizes) const {
    CheckpointWriter writer(prefix());
    for (size_t i = 0; i < sizes.size(); ++i)
      writer.add(std::to_string(i), DType::Float32, {static_cast<int64_t>(sizes[i] / 4)},
                 finiteFloats(sizes[i] / 4, i));
    writer.finish();
    return open();
  }

  [[nodiscard]] Examined withGraph(const std::vector<Declared>& variables, int64_t length) const {
    CheckpointWriter writer(prefix());
    std::set<std::string> keys;
    for (const Declared& variable : variables) keys.insert(variable.key.empty() ? variable.name : variable.key);
    for (const std::string& key : keys) writer.add(key, DType::Float32, {length}, finiteFloats(length, key.front()));
    writer.finish();
    std::ofstream(prefix() + ".meta") << metaGraph(variables);
    return open();
  }

  std::unique_ptr<QTemporaryDir> m_folder;
};

}  // namespace savelens::test

QTEST_APPLESS_MAIN(savelens::test::PipelineTest)
#include "tst_pipeline.moc"
