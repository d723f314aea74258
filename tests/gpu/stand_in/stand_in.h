#pragma once

#include <cstdint>
#include <map>
#include <string>

// A strict pretence of the CUDA runtime. Work on a stream happens only when that stream is synchronised, the host
// cannot touch device memory, and any misuse aborts.
namespace savelens::test::stand_in {

/// Read at start-up, for the tests that run it in another process.
constexpr const char* kVariable = "SAVELENS_STAND_IN";

/// Forgets all that has happened. The settings are words such as "gpus=2 fail=7":
///
///   driver, gpus, memory  the driver's version, the number of cards, and the bytes of each
///   kernels=0             no kernel fits the cards
///   busy=N                card N-1 is another process's
///   small=N               card N-1 has three multiprocessors
///   fail=N                the Nth call of any function fails
///   flip=N                the Nth copy of over 64 KiB to a card arrives with one bit changed
///   crash=N, hang=N       the Nth launch ends the process, or never returns
void configure(const std::string& settings);

struct Record {
  std::map<std::string, uint64_t> calls;
  uint64_t allCalls = 0;
  std::string failedCall;
  size_t unreleased = 0;  ///< Allocations and streams.
  uint64_t mostPinnedBytes = 0;
  std::map<int, uint64_t> mostDeviceBytes;
  size_t mostBusyStreams = 0;
};

Record record();

}  // namespace savelens::test::stand_in
