// Holds the GPU restore to the CPU's on this machine, and measures it. Exits 77 if there is no GPU.
//
// Usage: gpu-check SAVELENS-CLI FIXTURES [MIB]     MIB is the size of the checkpoint that is timed.

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "core/base/quantities.h"
#include "core/platform/child_process.h"
#include "core/platform/machine.h"
#include "tests/support/checkpoints.h"

namespace savelens::test {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;
using Words = std::vector<std::string>;

constexpr uint64_t kMiB = uint64_t{1} << 20U;
constexpr int kMaxGpus = 64;
constexpr int kSkippedStatus = 77;

struct Skipped : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Speed depends on what else the machine is doing, so it is told and fails nothing.
struct Missed : std::runtime_error {
  using std::runtime_error::runtime_error;
};

void expect(bool condition, const std::string& otherwise) {
  if (!condition) throw std::runtime_error(otherwise);
}

const Json& tensorNamed(const Json& report, const std::string& name) {
  const Json& tensors = report.at("tensors");
  const auto found = std::ranges::find_if(tensors, [&](const Json& tensor) { return tensor.at("name") == name; });
  expect(found != tensors.end(), name + " is not in the report");
  return *found;
}

class GpuCheck {
 public:
  GpuCheck(std::string cli, fs::path fixtures, fs::path scratch)
      : m_cli(std::move(cli)), m_fixtures(std::move(fixtures)), m_scratch(std::move(scratch)) {}

  int run(std::optional<uint64_t> timedBytes) {
    if (!findGpus()) return m_failures > 0 ? 1 : kSkippedStatus;
    writeAwkwardCheckpoint(m_awkward = prefix("awkward"));
    for (const Json& gpu : m_gpus) {
      const std::string id = gpu.at("device");
      step("every type and awkward length on " + id, [&] { return compareWithCpu(m_awkward, id, {}, true); });
    }
    for (const char* name :
         {"every-type", "frozen", "non-finite", "saved-model-1", "saved-model-2", "sharded", "version-1"})
      step(std::string("the model ") + name, [&] { return compareWithCpu(m_fixtures / name, "cuda", {}, true); });
    step("one model across all GPUs", [&] { return spreadOverGpus(); });
    step("copying back, as on a card with no kernel", [&] { return withoutKernels(); });
    step("a flipped bit", [&] { return flippedBit(); });
    step("out of memory", [&] { return outOfMemory(); });
    for (const char* tool : {"memcheck", "racecheck", "initcheck", "synccheck"})
      step(std::string("compute-sanitizer ") + tool, [&] { return sanitize(tool); });
    time("float32", timedBytes, DType::Float32, false);
    time("bfloat16", timedBytes, DType::BFloat16, false);
    time("small float32 tensors", timedBytes, DType::Float32, true);
    time("small bfloat16 tensors", timedBytes, DType::BFloat16, true);
    std::cout << (m_failures == 0 ? "No check failed.\n" : "Failed checks: " + std::to_string(m_failures) + '\n');
    return m_failures == 0 ? 0 : 1;
  }

 private:
  struct Outcome {
    ChildEnd end;
    std::string output;
    Json report;
  };

  void step(const std::string& title, const std::function<std::string()>& check) {
    std::string line;
    try {
      line = "passed   " + title + ": " + check();
    } catch (const Skipped& reason) {
      line = "skipped  " + title + ": " + reason.what();
    } catch (const Missed& figures) {
      line = "MISSED   " + title + ": " + figures.what();
    } catch (const std::exception& error) {
      line = "FAILED   " + title + ": " + error.what();
      ++m_failures;
    }
    std::cout << line << '\n' << std::flush;
  }

  [[nodiscard]] std::string firstGpu() const { return m_gpus.front().at("device"); }

  [[nodiscard]] std::string prefix(const std::string& name) const {
    fs::create_directories(m_scratch / name);
    return m_scratch / name / "model";
  }

  [[nodiscard]] Outcome launch(Words wrapper, const Words& arguments) const {
    wrapper.insert(wrapper.end(), {m_cli, "restore", "--json"});
    wrapper.insert(wrapper.end(), arguments.begin(), arguments.end());
    Outcome outcome;
    outcome.end = runChild({wrapper.front(), {wrapper.begin() + 1, wrapper.end()}, {}, std::chrono::minutes(5)},
                           Progress(), [&](std::string_view line) {
                             if (line.starts_with('{')) outcome.report = Json::parse(line);
                             if (!line.starts_with('{')) outcome.output.append(line).append("\n");
                           });
    return outcome;
  }

  [[nodiscard]] Json restore(const Words& arguments, const Words& wrapper = {}) const {
    Outcome outcome = launch(wrapper, arguments);
    expect(outcome.report.contains("passed"), outcome.report.dump() + ' ' + outcome.end.describe().render());
    for (const Json& finding : outcome.report.at("findings"))
      expect(finding.at("rule") != "restore/stopped", finding.at("message"));
    return std::move(outcome.report);
  }

  bool findGpus() {
    CheckpointWriter writer(prefix("one"));
    writer.add("w", DType::Float32, {1}, finiteFloats(1, 1));
    writer.finish();
    bool more = true;
    for (int number = 0; more; ++number) {
      const std::string id = "cuda:" + std::to_string(number);
      const Json report = launch({}, {prefix("one"), "--device", id}).report;
      const std::string error = report.is_object() ? report.value("error", "") : "";
      const auto says = [&](const char* words) { return error.find(words) != std::string::npos; };
      if (says("There is no device")) break;
      more = (report.contains("passed") || says("cannot be used")) && number < kMaxGpus;
      step("one number on " + id, [&] {
        // A driver or a card that fails is a result of this check.
        if (says("no NVIDIA driver") || says("finds no device") || says("without CUDA")) throw Skipped(error);
        expect(report.is_object() && report.value("passed", false) && report.at("backend") == "cuda", report.dump());
        const Json& gpu = m_gpus.emplace_back(report.at("devices").back());
        return gpu.at("name").get<std::string>() + ", compute capability " +
               gpu.at("compute_capability").get<std::string>() + ", " + formatBytes(gpu.at("free_bytes")) +
               " free, verified on the " + gpu.at("verified_on").get<std::string>();
      });
    }
    return !m_gpus.empty();
  }

  [[nodiscard]] std::string compareWithCpu(const std::string& path, const std::string& device, const Words& wrapper,
                                           bool mayUseKernels) const {
    const Json onCpu = restore({path, "--device", "cpu"});
    const Json onGpu = restore({path, "--device", device}, wrapper);
    expect(onGpu.at("backend") == "cuda", "no GPU was used");
    if (!mayUseKernels && onGpu.at("devices").back().at("verified_on") != "host")
      throw Skipped("the kernel could not be turned off");
    expect(onGpu.at("passed") == onCpu.at("passed") && onGpu.at("tensors").size() == onCpu.at("tensors").size(),
           "the verdicts differ");
    for (const Json& expected : onCpu.at("tensors")) {
      const Json& actual = tensorNamed(onGpu, expected.at("name"));
      for (const char* fact : {"status", "crc32c", "nan", "inf", "min", "max"})
        expect(actual.value(fact, Json()) == expected.value(fact, Json()),
               actual.dump() + " on the GPU, but " + expected.dump());
    }
    return std::to_string(onGpu.at("tensors").size()) + " tensors as on the CPU";
  }

  [[nodiscard]] std::string withoutKernels() const {
    // The first makes the driver ignore our machine code, and the second forbids compiling any. NVIDIA does not say
    // which call then fails, so if only this step does, suspect the step.
    return compareWithCpu(m_awkward, "cuda", {"env", "CUDA_FORCE_PTX_JIT=1", "CUDA_DISABLE_PTX_JIT=1"}, false);
  }

  [[nodiscard]] std::string spreadOverGpus() const {
    if (m_gpus.size() < 2) throw Skipped("there is one GPU");
    constexpr int64_t kLength = 1'500'001;
    CheckpointWriter writer(prefix("spread"));
    std::vector<Declared> variables;
    for (size_t i = 0; i < 2 * m_gpus.size(); ++i) {
      variables.push_back({"w" + std::to_string(i), {kLength}, "/gpu:" + std::to_string(i % m_gpus.size())});
      writer.add(variables.back().name, DType::Float32, {kLength}, finiteFloats(kLength, i));
    }
    writer.finish();
    std::ofstream(prefix("spread") + ".meta") << metaGraph(variables);
    const Json report = restore({prefix("spread"), "--device", "cuda"});
    expect(report.at("passed") && report.at("devices").size() == m_gpus.size(), report.at("devices").dump());
    return std::to_string(m_gpus.size()) + " GPUs";
  }

  [[nodiscard]] std::string flippedBit() const {
    constexpr int64_t kLength = 1'300'000;
    CheckpointWriter writer(prefix("flipped"));
    writer.add("before", DType::Float32, {9}, finiteFloats(9, 1));
    const uint64_t offset = writer.add("hit", DType::Float32, {kLength}, finiteFloats(kLength, 2));
    writer.add("later", DType::Float32, {9}, finiteFloats(9, 3));
    writer.finish();
    const Words arguments{prefix("flipped"), "--device", "cuda"};
    const Json sound = restore(arguments);
    flipBit(writer.shardPath(), offset + 4 * (kLength - 1000));
    const Json report = restore(arguments);
    const Json& hit = tensorNamed(report, "hit");
    expect(sound.at("passed") && !report.at("passed") && hit.at("status") == "bad_checksum" &&
               hit.at("device") == firstGpu() && hit.at("crc32c") != tensorNamed(sound, "hit").at("crc32c") &&
               tensorNamed(report, "before").at("status") == "ok" && tensorNamed(report, "later").at("status") == "ok",
           report.at("tensors").dump());
    return "found in the one tensor that has it";
  }

  /// Each of two tensors would fit alone, so this also shows that they are kept together.
  [[nodiscard]] std::string outOfMemory() const {
    const uint64_t bytes = m_gpus.front().at("total_bytes").get<uint64_t>();
    const uint64_t first = std::min(bytes / 16, 256 * kMiB);
    const uint64_t second = m_gpus.front().at("free_bytes").get<uint64_t>() - first / 2;
    CheckpointWriter writer(prefix("vast"));
    writer.addHole("fits", first);
    writer.addHole("too-much", second);
    writer.finish();
    const Json report = restore({prefix("vast"), "--device", firstGpu()});
    fs::remove_all(m_scratch / "vast");
    const Json shortfall = report.at("devices").back().value("out_of_memory", Json::object());
    expect(!report.at("passed") && tensorNamed(report, "fits").at("status") == "ok" &&
               shortfall.value("tensor", "") == "too-much" && shortfall.at("needed_bytes") == second &&
               shortfall.at("free_bytes") < second,
           report.dump());
    expect(restore({prefix("one"), "--device", firstGpu()}).at("passed"), "the GPU does not work afterwards");
    return report.at("findings").at(0).at("message");
  }

  [[nodiscard]] std::string sanitize(const std::string& tool) const {
    for (const char* program : {"compute-sanitizer", "/usr/local/cuda/bin/compute-sanitizer"}) {
      const Outcome outcome =
          launch({program, "--tool", tool, "--target-processes", "all"}, {m_awkward, "--device", firstGpu()});
      if (outcome.end.kind == ChildEnd::Kind::NotStarted) continue;
      if (outcome.output.find("not supported") != std::string::npos) throw Skipped("it cannot attach to this device");
      const bool isClean = outcome.output.find("SUMMARY: 0 ") != std::string::npos;
      expect(isClean && outcome.report.is_object() && outcome.report.value("bytes", 0) > 0,
             outcome.output.substr(0, 3000));
      return "no error";
    }
    throw Skipped("it is not installed");
  }

  /// Large tensors have 64 MiB, and each is followed by a small one, as weights are by their biases.
  [[nodiscard]] std::string writeTimed(std::optional<uint64_t> wanted, DType dtype, bool areSmall) const {
    constexpr uint64_t kSmallBytes = 16384;
    constexpr uint64_t kMostSmall = 20'000;
    // A third of the disk, since safetensors gets a copy.
    uint64_t bytes =
        wanted.value_or(std::min({8192 * kMiB, m_gpus.front().at("free_bytes").get<uint64_t>() / 2,
                                  hostMemory().freeBytes / 4, uint64_t{fs::space(m_scratch).available / 3}}));
    if (areSmall) bytes = std::min(bytes, kMostSmall * kSmallBytes);
    std::string values = finiteFloats(std::min(bytes, areSmall ? kSmallBytes : 64 * kMiB) / 4, 1);
    // Without this bit of its exponent, each half is a finite bfloat16 too.
    for (size_t i = 1; i < values.size(); i += 2) values[i] &= ~0x40;
    const auto length = static_cast<int64_t>(values.size() / describe(dtype).width);
    fs::remove_all(m_scratch / "timed");
    CheckpointWriter writer(prefix("timed"));
    for (uint64_t i = 0; i < bytes / values.size(); ++i) {
      writer.add(std::to_string(i) + "/kernel", dtype, {length}, values);
      if (!areSmall) writer.add(std::to_string(i) + "/bias", DType::Float32, {4096}, finiteFloats(4096, i));
    }
    writer.finish();
    sync();  // Or the write-back would compete with what is timed.
    return prefix("timed");
  }

  /// `rate` gets the median.
  [[nodiscard]] std::string throughput(const std::string& model, double& rate) const {
    std::vector<std::pair<double, std::string>> runs;
    std::vector<double> rates;
    for (int i = 0; i < 5; ++i) {
      const Json report = restore({model, "--device", firstGpu(), "--measure"});
      const Json& figures = report.at("throughput");
      expect(report.at("passed") && figures.at("buffer_bytes") < 512'000'000,
             report.at("findings").dump() + figures.dump());
      const double restored = rates.emplace_back(figures.at("bytes_per_second"));
      const double read = figures.at("file_read_bytes_per_second");
      const double copied = figures.at("pinned_copy_bytes_per_second");
      runs.emplace_back(restored / std::min(read, copied), formatBytes(report.at("bytes")) + " restored at " +
                                                               formatRate(restored) + ", read at " + formatRate(read) +
                                                               ", copied at " + formatRate(copied) + ", with " +
                                                               formatBytes(figures.at("buffer_bytes")) + " of buffers");
    }
    std::ranges::sort(runs);
    std::ranges::sort(rates);
    rate = rates[rates.size() / 2];
    const auto& [share, figures] = runs[runs.size() / 2];
    std::string text = figures + "\n         " + std::to_string(static_cast<int>(100 * share)) +
                       "% of the lesser limit in the median of 5 runs; the target is 80%";
    if (share < 0.8) throw Missed(text);
    return text;
  }

  /// Both are timed once the GPU has its context, with the same weights in the page cache.
  [[nodiscard]] std::string againstSafetensors(const std::string& model, double ours) const {
    const std::string script = m_fixtures.parent_path() / "gpu/time_safetensors.py";
    const std::string python = environmentVariable("PYTHON").empty() ? "python3" : environmentVariable("PYTHON");
    const auto ask = [&](const std::string& program, const Words& arguments) {
      std::string last;
      const ChildEnd end = runChild({program, arguments, {}, std::chrono::minutes(5)}, Progress(),
                                    [&](std::string_view line) { last = line; });
      if (end.kind == ChildEnd::Kind::NotStarted) throw Skipped("there is no " + program);
      if (end.kind == ChildEnd::Kind::Exited && end.number == kSkippedStatus) throw Skipped(last);
      expect(end.kind == ChildEnd::Kind::Exited && end.number == 0, end.describe().render());
      return last;
    };
    if (ours == 0) throw Skipped("the restore was not timed");
    ask(python, {script, firstGpu()});
    const std::string file = m_scratch / "timed/model.safetensors";
    ask(m_cli, {"extract", model, "-o", file});
    const double theirs = std::stod(ask(python, {script, firstGpu(), file}));
    std::string text = "load_file reads at " + formatRate(theirs) + " in the median of 5 runs, so the restore has " +
                       std::to_string(static_cast<int>(100 * ours / theirs)) + "% of its rate; the target is 200%";
    if (ours < 2 * theirs) throw Missed(text);
    return text;
  }

  void time(const std::string& title, std::optional<uint64_t> bytes, DType dtype, bool areSmall) {
    double rate = 0;
    step("throughput of " + title, [&] { return throughput(writeTimed(bytes, dtype, areSmall), rate); });
    step("against safetensors, " + title, [&] { return againstSafetensors(prefix("timed"), rate); });
  }

  std::string m_cli;
  fs::path m_fixtures;
  fs::path m_scratch;
  std::string m_awkward;
  std::vector<Json> m_gpus;
  int m_failures = 0;
};

int checkInScratchFolder(const Words& arguments) {
  std::string scratch = fs::temp_directory_path() / "savelens-gpu-XXXXXX";
  expect(mkdtemp(scratch.data()) != nullptr, "cannot make " + scratch);
  const auto remove = [](const std::string* folder) {
    std::error_code ignored;
    fs::remove_all(*folder, ignored);
  };
  const std::unique_ptr<std::string, decltype(remove)> remover(&scratch, remove);
  return GpuCheck(arguments[0], arguments[1], scratch)
      .run(arguments.size() > 2 ? std::optional(std::max(1ULL, std::stoull(arguments[2])) * kMiB) : std::nullopt);
}

}  // namespace
}  // namespace savelens::test

int main(int argc, char** argv) {
  try {
    savelens::test::expect(argc == 3 || argc == 4, "Usage: gpu-check SAVELENS-CLI FIXTURES [MIB]");
    return savelens::test::checkInScratchFolder({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << "gpu-check: " << error.what() << '\n';
    return 2;
  }
}
