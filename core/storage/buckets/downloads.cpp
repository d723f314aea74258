#include "core/storage/buckets/downloads.h"

#include <ranges>

#include "core/base/cancellation.h"

namespace savelens::cloud {
namespace {

/// A store gives each connection some 50 MB/s, and answers after some 50 ms.
constexpr size_t kMostFetchers = 24;
constexpr uint64_t kMostBytes = uint64_t{108} << 20U;
/// So much of what was read last stays, since a reader may come back for the rest of a unit.
constexpr uint64_t kRecentBytes = uint64_t{8} << 20U;
constexpr uint64_t kShortestStreak = uint64_t{1} << 20U;

bool areSame(const std::weak_ptr<const void>& a, const std::weak_ptr<const void>& b) {
  return !a.owner_before(b) && !b.owner_before(a);
}

}  // namespace

Downloads::~Downloads() {
  {
    const Lock lock(m_mutex);
    m_life.cancel();
  }
  m_work.notify_all();
  m_fetchers.clear();
}

void Downloads::note(const absl::Status& status) {
  const Lock lock(m_mutex);
  if (!absl::IsCancelled(status)) m_outage.Update(status);
}

absl::Status Downloads::outage() {
  const Lock lock(m_mutex);
  return m_outage;
}

bool Downloads::keep(const Object& object) {
  const Lock lock(m_mutex);
  Remote& remote = remoteOf(object);
  remote.isKept = remote.isKept || m_kept.reserve(object.size);
  return remote.isKept;
}

/// Fetching begins with the next read, so that small ranges have joined up by then.
void Downloads::willRead(const Object& object, ByteRange range, const ReadAhead& ahead) {
  const Lock lock(m_mutex);
  // What was fetched on a guess is no longer to stand in the way.
  if (m_announced.empty() || !areSame(m_announced.back().wish, ahead.lifetime()))
    for (Remote* remote : std::exchange(m_guessedAt, {})) remote->aheadOfStreak = {};
  announce(remoteOf(object), range, ahead);
}

size_t Downloads::read(const Object& object, uint64_t offset, std::span<char> buffer) {
  const ReadAhead ahead;
  Lock lock(m_mutex);
  Remote& remote = remoteOf(object);
  if (buffer.size() > kLargestExtent) announce(remote, {offset, buffer.size()}, ahead);
  size_t done = 0;
  for (size_t got = 1; got > 0 && done < buffer.size(); done += got)
    got = readPart(remote, offset + done, buffer.subspan(done), lock);
  return done;
}

Downloads::Remote& Downloads::remoteOf(const Object& object) {
  const auto [entry, isNew] = m_remotes.try_emplace(object.name);
  if (isNew) entry->second.object = object;
  return entry->second;
}

Downloads::Extent* Downloads::extentAt(Remote& remote, uint64_t offset) {
  const auto after = remote.extents.upper_bound(offset);
  Extent* before = after != remote.extents.begin() ? &std::prev(after)->second : nullptr;
  return before != nullptr && offset < before->range.end() ? before : nullptr;
}

void Downloads::announce(Remote& remote, ByteRange range, const ReadAhead& ahead) {
  if (range.size == 0) return;
  if (Announcement* last = m_announced.empty() ? nullptr : &m_announced.back();
      last != nullptr && last->remote == &remote && areSame(last->wish, ahead.lifetime()) &&
      range.offset >= last->range.offset && range.offset <= last->range.end() + kUnitBytes) {
    last->range.size = std::max(last->range.end(), range.end()) - last->range.offset;
    return;
  }
  // Its neighbours are likely to be as small, and to be wanted too.
  if (range.size < kUnitBytes) {
    const uint64_t start = range.offset / kUnitBytes * kUnitBytes;
    range = {start, std::min(remote.object.size, std::max(range.end(), start + kUnitBytes)) - start};
  }
  m_announced.push_back({&remote, range, ahead.lifetime(), ++m_clock});
}

/// 0 after a failure or a cancellation.
size_t Downloads::readPart(Remote& remote, uint64_t offset, std::span<char> buffer, Lock& lock) {
  for (;;) {
    Extent* extent = extentAt(remote, offset);
    if (extent != nullptr && !extent->isFetching && extent->isAtHand()) {
      const std::span<char> part = buffer.first(std::min<uint64_t>(buffer.size(), extent->range.end() - offset));
      const uint64_t skip = offset - extent->range.offset;
      const std::shared_ptr<const std::string> bytes = extent->bytes;
      const uint64_t keptAt = extent->keptAt.value_or(0);
      markRead(*extent, {offset, part.size()});
      lock.unlock();
      const bool isRead = bytes ? bytes->copy(part.data(), part.size(), skip) > 0 : m_kept.read(keptAt + skip, part);
      lock.lock();
      return isRead ? part.size() : 0;
    }
    if (!m_outage.ok() || CancelScope::cancelled()) return 0;
    if (extent != nullptr && extent->isFetching) {
      m_arrival.wait_for(lock, std::chrono::milliseconds(20));
      continue;
    }
    if (extent != nullptr) remote.extents.erase(extent->range.offset);
    Extent& missed = addForMiss(remote, {offset, buffer.size()});
    wakeAFetcher();
    fetch(missed, lock);
  }
}

void Downloads::markRead(Extent& extent, ByteRange range) {
  Remote& remote = *extent.remote;
  const bool isFirst = std::exchange(extent.lastRead, ++m_clock) == 0;
  const bool wasAwaited = extent.isAwaited();
  const uint64_t last = (range.end() - 1 - extent.range.offset) / kUnitBytes;
  for (uint64_t unit = (range.offset - extent.range.offset) / kUnitBytes; unit <= last; ++unit)
    extent.unread.reset(unit);
  if (const auto place = std::ranges::find(m_inMemory.rbegin(), m_inMemory.rend(), &extent); place != m_inMemory.rend())
    m_inMemory.splice(m_inMemory.end(), m_inMemory, std::prev(place.base()));

  const bool isAnnounced = !extent.wish.expired() && !areSame(extent.wish, remote.aheadOfStreak.lifetime());
  if (isFirst && !isAnnounced) {
    if (extent.range.offset != remote.streak.end()) {
      remote.streak = {extent.range.offset, 0};
      remote.announcedEnd = 0;
      remote.aheadOfStreak = {};
    }
    remote.streak.size += extent.range.size;
    const uint64_t start = std::max(remote.announcedEnd, remote.streak.end());
    const uint64_t end =
        std::min(remote.object.size, remote.streak.end() + std::min(2 * remote.streak.size, kMostBytes));
    if (remote.streak.size >= kShortestStreak && end > start) {
      announce(remote, {start, end - start}, remote.aheadOfStreak);
      remote.announcedEnd = end;
      m_guessedAt.insert(&remote);
    }
  }
  if (isFirst || wasAwaited != extent.isAwaited()) wakeAFetcher();
}

/// Twice as much as the last time, for whoever reads straight on.
Downloads::Extent& Downloads::addForMiss(Remote& remote, ByteRange wanted) {
  uint64_t start = wanted.offset / kUnitBytes * kUnitBytes;
  uint64_t size = wanted.end() - start;
  if (const auto after = remote.extents.upper_bound(wanted.offset); after != remote.extents.begin()) {
    const Extent& before = std::prev(after)->second;
    if (before.range.end() >= start && before.bytes) size = std::max(size, 2 * before.range.size);
    start = std::max(start, before.range.end());
  }
  Extent& extent = add(remote, {start, (size + kUnitBytes - 1) / kUnitBytes * kUnitBytes});
  if (!makeRoom(0, false)) makeRoom(0, true);
  // The reader has overtaken the fetchers, if not by far, and the rest will be wanted too.
  constexpr size_t kLongestLead = 256;
  for (const Announcement& next : m_announced | std::views::take(kLongestLead))
    if (next.remote == &remote && extent.wish.expired()) extent.wish = next.wish;
  return extent;
}

/// Null if nothing is announced, or if there is no room for it.
Downloads::Extent* Downloads::addAnnounced() {
  while (!m_announced.empty() && m_outage.ok()) {
    auto& [remote, range, wish, time] = m_announced.front();
    if (range.size == 0 || wish.expired()) {
      m_announced.pop_front();
      continue;
    }
    Extent* extent = extentAt(*remote, range.offset);
    const bool isNeeded = extent == nullptr || (!extent->isAtHand() && extent->lastRead < time);
    if (isNeeded) {
      if (!makeRoom(std::min(range.size, kLargestExtent), false)) return nullptr;
      if (extent != nullptr) remote->extents.erase(extent->range.offset);
      extent = &add(*remote, range);
    }
    if (extent->lastRead == 0 && extent->wish.expired()) extent->wish = wish;
    const uint64_t passed = std::min(range.size, extent->range.end() - range.offset);
    range = {range.offset + passed, range.size - passed};
    if (isNeeded) return extent;
  }
  return nullptr;
}

/// Of the range, as much as one request takes and no other extent has.
Downloads::Extent& Downloads::add(Remote& remote, ByteRange range) {
  const auto next = remote.extents.upper_bound(range.offset);
  const uint64_t limit = next != remote.extents.end() ? next->first : remote.object.size;
  Extent& extent = remote.extents[range.offset] = {
      &remote, {range.offset, std::min({range.size, kLargestExtent, limit - range.offset})}};
  for (uint64_t unit = 0; unit * kUnitBytes < extent.range.size; ++unit) extent.unread.set(unit);
  m_bytes += extent.range.size;
  return extent;
}

bool Downloads::makeRoom(uint64_t bytes, bool mayMoveAwaited) {
  if (m_bytes + bytes <= kMostBytes) return true;
  const auto mayGo = [&](const Extent* extent) { return mayMoveAwaited || !extent->isAwaited(); };
  uint64_t spare = 0;
  for (const Extent* extent : m_inMemory) spare += mayGo(extent) ? extent->range.size : 0;
  for (auto place = m_inMemory.begin(); spare > kRecentBytes && m_bytes + bytes > kMostBytes;) {
    place = std::find_if(place, m_inMemory.end(), mayGo);
    Extent& extent = **place;
    // Many readers, or one far ahead, need more than memory holds.
    if (extent.isAwaited() && m_kept.reserve(extent.range.size)) extent.keptAt = m_kept.add(*extent.bytes);
    extent.bytes = nullptr;
    spare -= extent.range.size;
    m_bytes -= extent.range.size;
    place = m_inMemory.erase(place);
  }
  return m_bytes + bytes <= kMostBytes;
}

/// After a failure the extent is gone.
void Downloads::fetch(Extent& extent, Lock& lock) {
  Remote& remote = *extent.remote;
  const bool isKept = remote.isKept;
  lock.unlock();
  absl::StatusOr<std::string> bytes;
  try {
    bytes = m_store->read(remote.object, extent.range);
  } catch (const std::exception& error) {
    bytes = absl::UnavailableError(error.what());
  }
  const std::optional<uint64_t> keptAt = bytes.ok() && isKept ? m_kept.add(*bytes) : std::nullopt;
  lock.lock();
  m_arrival.notify_all();
  if (!bytes.ok()) {
    if (!absl::IsCancelled(bytes.status())) m_outage.Update(bytes.status());
    m_bytes -= extent.range.size;
    remote.extents.erase(extent.range.offset);
    return;
  }
  extent.isFetching = false;
  extent.keptAt = keptAt;
  extent.bytes = std::make_shared<const std::string>(*std::move(bytes));
  m_inMemory.push_back(&extent);
}

void Downloads::wakeAFetcher() {
  if (m_announced.empty() || m_life.cancelled()) return;
  if (m_idleFetchers > 0) return m_work.notify_one();
  if (m_fetchers.size() == kMostFetchers) return;
  ++m_idleFetchers;
  // With no thread to be had it is put off for good, and each reader fetches for itself.
  m_fetchers.push_back(std::async(std::launch::async | std::launch::deferred, [this] { fetchAhead(); }));
}

void Downloads::fetchAhead() {
  const CancelScope scope(&m_life);
  for (Lock lock(m_mutex); !m_life.cancelled();) {
    Extent* extent = addAnnounced();
    if (extent == nullptr) {
      m_work.wait(lock);
      continue;
    }
    --m_idleFetchers;
    wakeAFetcher();
    fetch(*extent, lock);
    ++m_idleFetchers;
  }
}

}  // namespace savelens::cloud
