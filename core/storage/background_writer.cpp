#include "core/storage/background_writer.h"

#include <condition_variable>
#include <deque>
#include <future>

namespace savelens {
namespace {

class BackgroundWriter {
 public:
  explicit BackgroundWriter(File& file) : m_file(file) {}
  BackgroundWriter(const BackgroundWriter&) = delete;
  BackgroundWriter& operator=(const BackgroundWriter&) = delete;
  ~BackgroundWriter() { stop(); }

  absl::Status write(std::string_view bytes) {
    while (m_filling.size() + bytes.size() >= kBlockBytes) {
      const size_t taken = kBlockBytes - m_filling.size();
      m_filling.append(bytes.substr(0, taken));
      bytes.remove_prefix(taken);
      if (absl::Status status = handOver(); !status.ok()) return status;
    }
    m_filling.append(bytes);
    return absl::OkStatus();
  }

  absl::Status finish() {
    stop();
    if (m_status.ok()) m_status = m_file.write(m_filling);
    return m_status.ok() ? m_file.finish() : m_status;
  }

 private:
  static constexpr size_t kBlockBytes = size_t{1} << 20U;
  static constexpr size_t kMostBlocks = 8;
  static constexpr uint64_t kCachedBytes = uint64_t{256} << 20U;
  static constexpr uint64_t kReleasedBytes = uint64_t{16} << 20U;

  absl::Status handOver() {
    if (!m_thread.valid()) m_thread = std::async(std::launch::async, [this] { drain(); });
    std::unique_lock lock(m_mutex);
    m_change.wait(lock, [&] { return m_full.size() < kMostBlocks; });
    m_full.push_back(std::exchange(m_filling, {}));
    if (!m_empty.empty()) {
      m_filling = std::move(m_empty.back());
      m_empty.pop_back();
    }
    m_filling.clear();
    m_filling.reserve(kBlockBytes);
    m_change.notify_one();
    return m_status;
  }

  void drain() {
    for (std::unique_lock lock(m_mutex);;) {
      m_change.wait(lock, [&] { return m_isStopping || !m_full.empty(); });
      if (m_full.empty()) return;
      std::string block = std::move(m_full.front());
      m_full.pop_front();
      absl::Status status = m_status;
      lock.unlock();
      m_change.notify_one();
      if (status.ok()) status = m_file.write(block);
      // Gigabytes that we never read again would push the model out of the cache, and fresh pages are slow to get.
      if (m_file.size() % kReleasedBytes == 0 && m_file.size() > kCachedBytes)
        m_file.uncache(0, m_file.size() - kCachedBytes);
      lock.lock();
      m_status = status;
      m_empty.push_back(std::move(block));
    }
  }

  void stop() {
    if (!m_thread.valid()) return;
    {
      const std::scoped_lock lock(m_mutex);
      m_isStopping = true;
    }
    m_change.notify_one();
    std::exchange(m_thread, {}).wait();
  }

  File& m_file;
  std::string m_filling;
  std::mutex m_mutex;
  std::condition_variable m_change;
  std::deque<std::string> m_full;
  std::vector<std::string> m_empty;
  absl::Status m_status;
  bool m_isStopping = false;
  std::future<void> m_thread;
};

}  // namespace

absl::Status writeInBackground(File& file, const std::function<absl::Status(const ByteSink&)>& fill) {
  BackgroundWriter writer(file);
  const absl::Status status = fill([&](std::string_view bytes) { return writer.write(bytes); });
  return status.ok() ? writer.finish() : status;
}

}  // namespace savelens
