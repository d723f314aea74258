#include "app/cli/worker.h"

#include <iostream>

#include "core/api/examination.h"
#include "core/restore/pipeline.h"
#include "core/restore/worker_messages.h"
#include "core/storage/file_system.h"

namespace savelens::cli {
namespace {

template <class Value>
void tell(const Value& value) {
  // On a line of its own, whatever the driver has printed.
  std::cout << '\n' << toLine(value) << std::flush;
}

ModelPtr reopen(WorkerRequest& request) {
  if (ModelPtr values = request.values.tensors.empty() ? nullptr : openValues(request)) return values;
  Progress progress;
  for (const std::string& path : request.paths) {
    ModelPtr model = openModel(path, progress);
    if (!model->fileSystem->outage().ok() || fingerprintOf(*model) == request.fingerprint) return model;
  }
  return nullptr;
}

void restore(WorkerRequest request) {
  volunteerForMemoryKill();
  const ModelPtr model = reopen(request);
  if (!model) return tell(Update{Update::Stage::ModelChanged});
  // Whatever else happens, values that could not be fetched are not the model's fault.
  const auto tellProgress = [&](Update update) {
    if (const absl::Status outage = model->fileSystem->outage(); !outage.ok()) {
      update.stage = Update::Stage::Unreachable;
      update.outage = outage.code();
      update.failure = std::string(outage.message());
      update.results.clear();
    }
    tell(update);
  };
  if (!model->fileSystem->outage().ok()) return tellProgress({});
  try {
    Devices devices;
    devices.push_back(openHost());
    for (const uint32_t gpu : request.gpus) devices.push_back(openGpu(gpu));
    runPipeline(*model, std::move(request), devices, tellProgress);
  } catch (const std::exception& error) {
    tell(Update{Update::Stage::Failed, error.what()});
  }
}

}  // namespace

std::optional<int> runWorker(std::string_view argument) {
  if (argument == kSurveyArgument) {
    tell(surveyGpusHere());
    return 0;
  }
  if (argument != kRestoreArgument) return std::nullopt;
  std::ios::sync_with_stdio(false);
  std::string line;
  std::getline(std::cin, line);
  std::optional<WorkerRequest> request = fromLine<WorkerRequest>(line);
  if (!request) {
    std::cerr << "savelens-cli " SAVELENS_VERSION " was started by another version of Savelens.\n";
    return 2;
  }
  restore(std::move(*request));
  return 0;
}

}  // namespace savelens::cli
