#include "core/formats/keras/keras.h"

namespace savelens::keras {

Message describeAll(const std::vector<Message>& sentences, size_t most) {
  Message all;
  for (size_t i = 0; i < std::min(sentences.size(), most); ++i) all = all.then(sentences[i]);
  return sentences.size() <= most
             ? all
             : all.then({SL_TEXT("keras", "There are %1 more such faults."), sentences.size() - most});
}

Message describeAll(const std::vector<BadConfig>& faults) {
  std::vector<Message> sentences;
  std::ranges::transform(faults, std::back_inserter(sentences), &BadConfig::what);
  return describeAll(sentences);
}

}  // namespace savelens::keras
