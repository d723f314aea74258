#include <list>
#include <mutex>

#include "core/storage/file_system.h"

namespace savelens {
namespace {

class RememberingFileSystem final : public FileSystem {
 public:
  explicit RememberingFileSystem(FileSystemPtr inner) : m_inner(std::move(inner)) {}

  [[nodiscard]] bool isDisk() const override { return m_inner->isDisk(); }
  [[nodiscard]] FileInfo info(const std::string& path) const override { return m_inner->info(path); }
  [[nodiscard]] absl::StatusOr<std::vector<FolderEntry>> list(const std::string& folder) const override {
    return m_inner->list(folder);
  }
  [[nodiscard]] absl::StatusOr<SourcePtr> open(const std::string& path) const override { return m_inner->open(path); }
  [[nodiscard]] std::string canonical(const std::string& path) const override { return m_inner->canonical(path); }
  [[nodiscard]] std::string storedName(const std::string& path) const override { return m_inner->storedName(path); }
  [[nodiscard]] absl::Status outage() const override { return m_inner->outage(); }
  void willOpen(const ByteSource& file) const override { m_inner->willOpen(file); }

  [[nodiscard]] AnyFact recall(const std::string& folder, std::string_view topic,
                               const std::function<AnyFact()>& make) const override {
    // A fact may hold a file open.
    constexpr size_t kMostFacts = 64;
    const Key key(folder, topic);
    std::unique_lock lock(m_mutex);
    if (const auto known = std::ranges::find(m_facts, key, &Entry::first); known != m_facts.end()) {
      m_facts.splice(m_facts.begin(), m_facts, known);
      return known->second;
    }
    lock.unlock();
    AnyFact fact = make();
    lock.lock();
    m_facts.emplace_front(key, fact);
    if (m_facts.size() > kMostFacts) m_facts.pop_back();
    return fact;
  }

 private:
  using Key = std::pair<std::string, std::string>;
  using Entry = std::pair<Key, AnyFact>;

  FileSystemPtr m_inner;
  mutable std::mutex m_mutex;
  mutable std::list<Entry> m_facts;  ///< The one that was used last comes first.
};

}  // namespace

FileSystemPtr rememberingFileSystem(FileSystemPtr inner) {
  return std::make_shared<RememberingFileSystem>(std::move(inner));
}

}  // namespace savelens
