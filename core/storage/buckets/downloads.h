#pragma once

#include <bitset>
#include <condition_variable>
#include <deque>
#include <future>
#include <list>
#include <map>
#include <set>

#include "core/storage/buckets/download_store.h"
#include "core/storage/buckets/object_store.h"

namespace savelens::cloud {

/// The bytes of a bucket's objects. Fetches little for a glance, and many ranges at once for reads that were announced
/// or that go straight on, within a fixed amount of memory. Safe from several threads.
class Downloads {
 public:
  explicit Downloads(std::unique_ptr<ObjectStore> store) : m_store(std::move(store)) {}
  Downloads(const Downloads&) = delete;
  Downloads& operator=(const Downloads&) = delete;
  ~Downloads();

  [[nodiscard]] ObjectStore& store() const { return *m_store; }

  // As those of a ByteSource, for a range that lies within the object.
  size_t read(const Object& object, uint64_t offset, std::span<char> buffer);
  void willRead(const Object& object, ByteRange range, const ReadAhead& ahead);
  bool keep(const Object& object);

  /// Keeps the first failure, after which nothing more is asked: each question would take all its retries.
  void note(const absl::Status& status);
  absl::Status outage();

 private:
  static constexpr uint64_t kUnitBytes = uint64_t{32} << 10U;
  static constexpr uint64_t kLargestExtent = uint64_t{4} << 20U;

  using Lock = std::unique_lock<std::mutex>;
  using Wish = std::weak_ptr<const void>;
  struct Remote;

  /// What one request fetches. It stays listed when its bytes have left memory.
  struct Extent {
    Remote* remote = nullptr;
    ByteRange range;
    bool isFetching = true;
    std::shared_ptr<const std::string> bytes;
    std::optional<uint64_t> keptAt;
    Wish wish;  ///< For which it was fetched ahead.
    std::bitset<kLargestExtent / kUnitBytes> unread;
    uint64_t lastRead = 0;

    [[nodiscard]] bool isAtHand() const { return isFetching || bytes || keptAt; }
    [[nodiscard]] bool isAwaited() const { return !keptAt && unread.any() && !wish.expired(); }
  };

  struct Remote {
    Object object;
    bool isKept = false;
    std::map<uint64_t, Extent> extents;  ///< By their offsets. They never overlap.
    ByteRange streak;                    ///< What has last been read straight on.
    uint64_t announcedEnd = 0;           ///< For that streak.
    ReadAhead aheadOfStreak;
  };

  struct Announcement {
    Remote* remote = nullptr;
    ByteRange range;
    Wish wish;
    uint64_t time = 0;
  };

  Remote& remoteOf(const Object& object);
  static Extent* extentAt(Remote& remote, uint64_t offset);
  void announce(Remote& remote, ByteRange range, const ReadAhead& ahead);
  size_t readPart(Remote& remote, uint64_t offset, std::span<char> buffer, Lock& lock);
  void markRead(Extent& extent, ByteRange range);
  Extent& addForMiss(Remote& remote, ByteRange wanted);
  Extent* addAnnounced();
  Extent& add(Remote& remote, ByteRange range);
  bool makeRoom(uint64_t bytes, bool mayMoveAwaited);
  void fetch(Extent& extent, Lock& lock);
  void wakeAFetcher();
  void fetchAhead();

  std::unique_ptr<ObjectStore> m_store;
  DownloadStore m_kept;
  std::mutex m_mutex;
  std::condition_variable m_arrival;
  std::condition_variable m_work;
  absl::Status m_outage;
  std::map<std::string, Remote> m_remotes;
  std::set<Remote*> m_guessedAt;  ///< Those that are fetched ahead of a streak.
  std::deque<Announcement> m_announced;
  std::list<Extent*> m_inMemory;  ///< The one that was used longest ago comes first.
  uint64_t m_bytes = 0;           ///< Of those, and of all that are being fetched.
  uint64_t m_clock = 0;
  size_t m_idleFetchers = 0;
  Progress m_life;
  std::vector<std::future<void>> m_fetchers;
};

}  // namespace savelens::cloud
