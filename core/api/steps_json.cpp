#include "core/analysis/run/timeline.h"
#include "core/api/json.h"

namespace savelens {
namespace {

Json layersJson(const Timeline& timeline) {
  Json list = Json::array();
  for (uint32_t layer = 0; layer < timeline.tracks->layers.size(); ++layer) {
    Json json{{"name", timeline.tracks->layers[layer].name}};
    for (size_t step = 0; step < timeline.steps.size(); ++step) {
      const Timeline::LayerFigures figures = timeline.figuresOf(layer, step);
      json["norm"].push_back(figures.norm);
      json["largest"].push_back(figures.largest);
      json["change"].push_back(figures.change);
    }
    list.push_back(std::move(json));
  }
  return list;
}

}  // namespace

Json stepsJson(const Timeline& timeline) {
  Json steps = Json::array();
  for (const TimelineStep& step : timeline.steps)
    steps.push_back({{"name", step.name},
                     {"path", step.path},
                     {"state", labelOf(step.state).id},
                     {"problem", orNull(step.problem.render())},
                     {"loss", timeline.lossAt(steps.size())}});
  Json onset;
  if (timeline.onset) {
    const Track& track = timeline.tracks->all[timeline.onset->track];
    onset = {{"step", timeline.steps[timeline.onset->step].name}, {"variable", track.label}, {"name", track.key}};
  }
  Json unmoved = Json::array();
  for (const uint32_t layer : timeline.unmovedLayers) unmoved.push_back(timeline.tracks->layers[layer].name);
  const TimelineStep* last = timeline.lastSound();
  return {{"verdict", timeline.summary().render()},
          {"steps", std::move(steps)},
          {"last_sound", last != nullptr ? Json(last->path) : Json()},
          {"onset", std::move(onset)},
          {"unmoved", std::move(unmoved)},
          {"layers", layersJson(timeline)}};
}

}  // namespace savelens
