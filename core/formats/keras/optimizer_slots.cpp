#include "core/formats/keras/keras.h"

namespace savelens::keras {

std::vector<Slot> slotsOf(const Json& optimizer, const KerasRelease& release, size_t weights) {
  const Json& config = member(optimizer, "config");
  const std::string name = optimizerName(optimizer);
  // Each of these adds variables to those of the table.
  for (const char* key : {"amsgrad", "centered", "use_ema", "gradient_accumulation_steps", "inner_optimizer"})
    if (isSet(member(config, key))) return {};
  if (name == "RMSprop" && isSet(member(config, "momentum"))) return {};
  const bool hasSlots = name != "SGD" || isSet(member(config, "momentum"));

  std::vector<Slot> slots;
  std::vector<std::string> run;  // Those of the weight a, until b comes.
  for (const std::string entry : member(findRow(release, "optimizer", name), "state")) {
    if (entry.starts_with("a_")) {
      run.push_back(entry.substr(2));
    } else if (entry.starts_with("b_")) {
      for (size_t weight = 0; weight < weights && hasSlots; ++weight)
        for (const std::string& slot : run) slots.push_back({slot, weight});
      run.clear();
    } else if (entry != "learning_rate" || !member(config, "learning_rate").is_object()) {
      slots.push_back({entry});
    }
  }
  return slots;
}

}  // namespace savelens::keras
