// libFuzzer's way into the targets, for `./dev fuzz`. $FUZZ_TARGET names one, and its seeds go into $FUZZ_SEEDS.

#include <cstdio>
#include <cstdlib>

#include "tests/fuzz/targets.h"
#include "tests/support/models.h"

namespace {

const savelens::test::FuzzTarget* target = nullptr;

}  // namespace

extern "C" {

size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t most);

int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  using namespace savelens::test;
  const char* name = std::getenv("FUZZ_TARGET");
  for (const FuzzTarget& one : fuzzTargets()) {
    if (name == nullptr) std::puts(std::string(one.name).c_str());
    if (name != nullptr && one.name == name) target = &one;
  }
  if (target == nullptr) std::exit(name == nullptr ? 0 : 2);
  if (const char* folder = std::getenv("FUZZ_SEEDS"))
    for (int number = 0; const std::string& seed : target->seeds())
      writeFolder({{"seed-" + std::to_string(++number), seed}}, folder);
  return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  target->run({reinterpret_cast<const char*>(data), size});
  return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t most, unsigned seed) {
  std::mt19937_64 random(seed);
  if (target->mutate == nullptr || random() % 8 == 0) return LLVMFuzzerMutate(data, size, most);
  char* bytes = reinterpret_cast<char*>(data);
  return target->mutate({bytes, size}, random).copy(bytes, most);
}
}
