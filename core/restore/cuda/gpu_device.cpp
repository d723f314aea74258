#include <algorithm>
#include <array>

#include "core/restore/cuda/runtime_calls.h"
#include "core/restore/cuda/span_coding.h"

namespace savelens {
namespace cuda {
namespace {

/// Frees with a call of the runtime. A failure there leaves nothing to be done, and the process is about to end.
template <auto Free>
struct Freeing {
  void operator()(void* memory) const { Free(memory); }
};
template <class Value>
using OnDevice = std::unique_ptr<Value, Freeing<cudaFree>>;
template <class Value>
using Pinned = std::unique_ptr<Value, Freeing<cudaFreeHost>>;

/// Null if there is no room, which leaves the device fit for further calls.
template <class Value>
OnDevice<Value> allocateOnDevice(size_t bytes) {
  void* memory = nullptr;
  const cudaError_t error = cudaMalloc(&memory, bytes);
  if (error == cudaErrorMemoryAllocation) return nullptr;
  require(error, "cudaMalloc");
  return OnDevice<Value>(static_cast<Value*>(memory));
}

/// Portable, since one ring feeds every GPU.
template <class Value>
Pinned<Value> allocatePinned(size_t bytes) {
  void* memory = nullptr;
  SL_CUDA(cudaHostAlloc, &memory, bytes, cudaHostAllocPortable);
  return Pinned<Value>(static_cast<Value*>(memory));
}

/// The kernel's inputs and outputs. A queue has one on its device and one, pinned, on the host.
struct Workspace {
  CrcTables tables;
  Span spans[kMaxSpans];
  SpanResult results[kMaxSpans];
};

/// A stream. The current device belongs to the calling thread, so each member sets it first.
class GpuQueue final : public Queue {
 public:
  explicit GpuQueue(int device) : m_device(device) {
    SL_CUDA(cudaStreamCreateWithFlags, &m_stream, cudaStreamNonBlocking);
  }
  GpuQueue(const GpuQueue&) = delete;
  GpuQueue& operator=(const GpuQueue&) = delete;
  /// cudaStreamDestroy does not wait, and the memory that the stream uses is about to go.
  ~GpuQueue() override {
    cudaSetDevice(m_device);
    cudaStreamSynchronize(m_stream);
    cudaStreamDestroy(m_stream);
  }

  void copy(std::span<char> staged, char* destination) override {
    SL_CUDA(cudaSetDevice, m_device);
    m_staged = staged;
    m_destination = destination;
    start(destination, staged.data(), staged.size(), cudaMemcpyHostToDevice);
  }

  /// With no kernel for the card, all checking waits for `finish`.
  void check(std::span<const Segment> segments) override {
    if (!m_onDevice) return;
    SL_CUDA(cudaSetDevice, m_device);
    const uint32_t count = writeSpans(segments, m_onHost->spans);
    start(m_onDevice->spans, m_onHost->spans, count * sizeof(Span), cudaMemcpyHostToDevice);
    KernelArguments arguments{reinterpret_cast<const uint8_t*>(m_destination), &m_onDevice->tables, m_onDevice->spans,
                              m_onDevice->results, count};
    std::array<void*, 1> pointers{&arguments};
    constexpr uint32_t kMaxBlocks = 256;
    SL_CUDA(cudaLaunchKernel, checkKernel(), dim3(std::min(count, kMaxBlocks)), dim3(kBlockThreads), pointers.data(), 0,
            m_stream);
    start(m_onHost->results, m_onDevice->results, count * sizeof(SpanResult), cudaMemcpyDeviceToHost);
  }

  void finish(std::span<Segment> segments) override {
    SL_CUDA(cudaSetDevice, m_device);
    SL_CUDA(cudaStreamSynchronize, m_stream);
    if (segments.empty()) return;
    if (m_onDevice) return readResults(m_onHost->results, segments);
    // Wiped, so that what is checked has been on the card.
    std::ranges::fill(m_staged, '\xa5');
    start(m_staged.data(), m_destination, m_staged.size(), cudaMemcpyDeviceToHost);
    SL_CUDA(cudaStreamSynchronize, m_stream);
    checkOnHost(m_staged.data(), segments);
  }

  /// False if the device has no room.
  [[nodiscard]] bool prepareKernel() {
    m_onDevice = allocateOnDevice<Workspace>(sizeof(Workspace));
    if (!m_onDevice) return false;
    m_onHost = allocatePinned<Workspace>(sizeof(Workspace));
    m_onHost->tables = crcTables();
    // On this stream, which orders it before every launch. The default stream would not.
    start(&m_onDevice->tables, &m_onHost->tables, sizeof(CrcTables), cudaMemcpyHostToDevice);
    return true;
  }

 private:
  void start(void* destination, const void* source, size_t bytes, cudaMemcpyKind kind) {
    SL_CUDA(cudaMemcpyAsync, destination, source, bytes, kind, m_stream);
  }

  int m_device;
  cudaStream_t m_stream = nullptr;
  OnDevice<Workspace> m_onDevice;  ///< Only its members' addresses are taken.
  Pinned<Workspace> m_onHost;
  std::span<char> m_staged;
  char* m_destination = nullptr;
};

/// Touches its card only once it is asked for something, so a GPU that gets no tensor is left alone.
class GpuDevice final : public Device {
 public:
  explicit GpuDevice(int number) : m_number(number) {}

  MemoryState memory() override {
    SL_CUDA(cudaSetDevice, m_number);
    return currentMemory();
  }

  bool checksInPlace() override {
    SL_CUDA(cudaSetDevice, m_number);
    if (m_hasKernel) return *m_hasKernel;
    // By default a waiting thread spins, on a core that a reading one could use.
    SL_CUDA(cudaSetDeviceFlags, cudaDeviceScheduleYield);
    m_hasKernel = hasKernel();
    return *m_hasKernel;
  }

  char* allocate(uint64_t bytes) override {
    SL_CUDA(cudaSetDevice, m_number);
    return m_blocks.emplace_back(allocateOnDevice<char>(bytes)).get();
  }

  std::unique_ptr<Queue> makeQueue() override {
    const bool withKernel = checksInPlace();
    auto queue = std::make_unique<GpuQueue>(m_number);
    return withKernel && !queue->prepareKernel() ? nullptr : std::move(queue);
  }

  std::span<char> allocateStaging(size_t bytes) override {
    SL_CUDA(cudaSetDevice, m_number);
    return {m_staging.emplace_back(allocatePinned<char>(bytes)).get(), bytes};
  }

 private:
  int m_number;
  std::optional<bool> m_hasKernel;
  std::vector<OnDevice<char>> m_blocks;
  std::vector<Pinned<char>> m_staging;
};

}  // namespace
}  // namespace cuda

std::unique_ptr<Device> openGpu(uint32_t number) {
  return std::make_unique<cuda::GpuDevice>(static_cast<int>(number));
}

}  // namespace savelens
