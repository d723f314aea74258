#include "core/model/step.h"

namespace savelens {

Steps::Steps(std::vector<Step> steps) {
  const auto all = std::make_shared<All>(All{std::move(steps)});
  for (const Step& step : all->steps) {
    all->byName[step.name] = &step;
    all->leftovers.insert(all->leftovers.end(), step.leftovers.begin(), step.leftovers.end());
  }
  m_all = all;
}

const Step* Steps::find(std::string_view name) const {
  const auto found = m_all->byName.find(name);
  return found != m_all->byName.end() ? found->second : nullptr;
}

}  // namespace savelens
