#include "tests/support/networks.h"

#include <set>

#include <QTemporaryDir>

#include "core/base/endian.h"
#include "tests/support/damages.h"
#include "tests/support/graphs.h"

namespace savelens::test {

Files checkpointOf(const std::vector<Saved>& tensors) {
  const QTemporaryDir folder;
  {
    CheckpointWriter writer(folder.filePath("model").toStdString());
    for (const Saved& tensor : tensors)
      writer.add(tensor.key, tensor.dtype, {std::ssize(tensor.bytes) / describe(tensor.dtype).width}, tensor.bytes);
    writer.finish();
  }
  Files files = readFolder(folder.path().toStdString());
  files["checkpoint"] = stateNaming("model");
  return files;
}

Files runOf(const std::vector<std::vector<Saved>>& steps) {
  Files files;
  for (size_t i = 0; i < steps.size(); ++i) {
    const std::string step = "ckpt-" + std::to_string(100 * (i + 1));
    for (const auto& [name, bytes] : checkpointOf(steps[i]))
      if (name != "checkpoint") files[step + name.substr(name.find('.'))] = bytes;
    files["checkpoint"] = stateNaming(step);
  }
  return files;
}

Files runGrowing(const std::vector<float>& sizes) {
  std::vector<std::vector<Saved>> steps;
  for (const float size : sizes)
    steps.push_back({{"body/kernel", littleEndianBytes(0.5F) + littleEndianBytes(0.25F)},
                     {"head/kernel", littleEndianBytes(size) + littleEndianBytes(size / 8)}});
  return runOf(steps);
}

Files checkpointWith(const std::vector<std::string>& keys) {
  std::vector<Saved> tensors;
  for (const std::string& key : keys) tensors.push_back({key, finiteFloats(2, std::hash<std::string>()(key))});
  return checkpointOf(tensors);
}

std::string metaGraphOf(const std::vector<Chain>& chains) {
  const std::string type = typeAttr("T", "FLOAT");
  std::set<std::string> names;
  std::string nodes;
  for (const Chain& chain : chains) {
    std::string value = chain.input.empty() ? chain.scope + "/Placeholder" : chain.input;
    if (chain.input.empty()) nodes += placeholder(value, "FLOAT");
    for (size_t i = 0; i < chain.variables.size(); ++i) {
      const std::string number = '_' + std::to_string(i);
      nodes += node(chain.scope + "/Sub" + number, "Sub", {value, chain.variables[i]}, "", type);
      value = chain.scope + "/Tanh" + number;
      nodes += node(value, "Tanh", {chain.scope + "/Sub" + number}, "", type);
      names.insert(chain.variables[i]);
    }
    for (const std::string& name : chain.isTrained ? chain.variables : std::vector<std::string>())
      nodes += node("train/" + name, "ApplyGradientDescent", {name, value, value}, "", type);
  }
  std::vector<Declared> variables;
  for (const std::string& name : names) variables.push_back({name, {2}});
  std::string meta = metaGraph(variables);
  return meta.insert(meta.find("} saver_def"), nodes);
}

Target against(const Files& files) {
  return {.against = examine(files).model};
}

}  // namespace savelens::test
