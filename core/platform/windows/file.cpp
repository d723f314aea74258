#include "core/platform/file.h"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "core/base/reason.h"
#include "core/platform/path.h"
#include "core/platform/windows/system.h"
// After windows.h.
#include <winioctl.h>

namespace savelens {

/// Windows lets nobody rename a file over one that is open, which is how TensorFlow saves, nor rename a folder above
/// it. So a file that we only read has no handle between reads.
class Descriptor {
 public:
  Handle handle;
  std::wstring path;
  BY_HANDLE_FILE_INFORMATION asOpened{};
  struct Reading {
    std::atomic<bool> isLockable = false;
    std::mutex mutex;
    uint64_t offset = 0;
    std::string bytes;  ///< What followed the last small read, since opening is slow under a virus scanner.
  };
  std::unique_ptr<Reading> reading = std::make_unique<Reading>();
};

namespace {

constexpr size_t kLargestTransfer = size_t{16} << 20U;
constexpr DWORD kPause = 50;  ///< Milliseconds in which another program gets its turn.
constexpr size_t kLargestSmallRead = 1024;
constexpr size_t kReadAhead = size_t{16} << 10U;

template <class Attributes>
bool looksAlike(const Attributes& a, const BY_HANDLE_FILE_INFORMATION& b) {
  return sizeOf(a) == sizeOf(b) && CompareFileTime(&a.ftLastWriteTime, &b.ftLastWriteTime) == 0;
}

/// Some network and cloud drives number a file anew each time.
bool isSameFile(const BY_HANDLE_FILE_INFORMATION& a, const BY_HANDLE_FILE_INFORMATION& b) {
  return (a.nFileIndexHigh == b.nFileIndexHigh && a.nFileIndexLow == b.nFileIndexLow) || looksAlike(a, b);
}

OVERLAPPED at(uint64_t offset) {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32U);
  return place;
}

/// A handle for a moment, under an opportunistic lock: whoever it is in the way of waits until it is closed, instead
/// of failing. Not every file system grants that.
class BriefHandle {
 public:
  explicit BriefHandle(const std::wstring& path)
      : m_file(openShared(path, GENERIC_READ, OPEN_EXISTING, FILE_FLAG_OVERLAPPED | FILE_FLAG_BACKUP_SEMANTICS)) {
    if (!m_file.valid() || !m_released.valid()) return;
    m_request.hEvent = m_released.get();
    m_isLocked = DeviceIoControl(m_file.get(), FSCTL_REQUEST_OPLOCK, &m_wanted, sizeof m_wanted, &m_broken,
                                 sizeof m_broken, nullptr, &m_request) == 0 &&
                 GetLastError() == ERROR_IO_PENDING;
  }
  BriefHandle(const BriefHandle&) = delete;
  BriefHandle& operator=(const BriefHandle&) = delete;
  ~BriefHandle() {
    if (!m_isLocked) return;
    const bool isWaitedFor = WaitForSingleObject(m_released.get(), 0) == WAIT_OBJECT_0;
    // Closing ends the request, and the system then writes to our members.
    m_file = Handle();
    WaitForSingleObject(m_released.get(), INFINITE);
    if (isWaitedFor) Sleep(kPause);
  }

  [[nodiscard]] bool isLocked() const { return m_isLocked; }
  [[nodiscard]] const Handle& file() const { return m_file; }
  [[nodiscard]] bool describe(BY_HANDLE_FILE_INFORMATION& information) const {
    return m_file.valid() && GetFileInformationByHandle(m_file.get(), &information) != 0;
  }

 private:
  Handle m_released = newEvent();
  Handle m_file;
  REQUEST_OPLOCK_INPUT_BUFFER m_wanted{REQUEST_OPLOCK_CURRENT_VERSION, sizeof m_wanted,
                                       OPLOCK_LEVEL_CACHE_READ | OPLOCK_LEVEL_CACHE_HANDLE,
                                       REQUEST_OPLOCK_INPUT_FLAG_REQUEST};
  REQUEST_OPLOCK_OUTPUT_BUFFER m_broken{REQUEST_OPLOCK_CURRENT_VERSION, sizeof m_broken};
  OVERLAPPED m_request{};
  bool m_isLocked = false;
};

size_t readFrom(const Handle& file, uint64_t offset, std::span<char> buffer) {
  const Handle finished = newEvent();
  size_t done = 0;
  while (done < buffer.size()) {
    OVERLAPPED place = at(offset + done);
    place.hEvent = finished.get();
    const auto wanted = static_cast<DWORD>(std::min(buffer.size() - done, kLargestTransfer));
    DWORD got = 0;
    if (ReadFile(file.get(), &buffer[done], wanted, nullptr, &place) == 0 && GetLastError() != ERROR_IO_PENDING) break;
    if (GetOverlappedResult(file.get(), &place, &got, TRUE) == 0 || got == 0) break;
    done += got;
  }
  return done;
}

/// Needs no handle.
bool isUntouched(const Descriptor& file) {
  WIN32_FILE_ATTRIBUTE_DATA now{};
  return GetFileAttributesExW(file.path.c_str(), GetFileExInfoStandard, &now) != 0 && looksAlike(now, file.asOpened);
}

/// Stands back for a while if another program has the file to itself, or is waiting for it.
size_t openAndRead(const Descriptor& file, uint64_t offset, std::span<char> buffer) {
  constexpr int kMaxTries = 40;
  for (int tries = 1;; ++tries, Sleep(kPause)) {
    const BriefHandle handle(file.path);
    const bool isContested = handle.file().valid() ? !handle.isLocked() && file.reading->isLockable
                                                   : GetLastError() == ERROR_SHARING_VIOLATION;
    if (isContested && tries < kMaxTries) continue;
    file.reading->isLockable = handle.isLocked();
    BY_HANDLE_FILE_INFORMATION now{};
    return handle.describe(now) && isSameFile(now, file.asOpened) ? readFrom(handle.file(), offset, buffer) : 0;
  }
}

}  // namespace

absl::StatusOr<File> File::adopt(Descriptor descriptor) {
  if (!descriptor.handle.valid() && descriptor.path.empty()) return lastSystemError();
  File file;
  file.m_size = sizeOf(descriptor.asOpened);
  file.m_descriptor = std::make_shared<const Descriptor>(std::move(descriptor));
  return file;
}

absl::StatusOr<File> File::open(const std::string& path) {
  if (path.empty()) return systemError(ERROR_FILE_NOT_FOUND);
  Descriptor descriptor{.path = systemPath(path)};
  const BriefHandle handle(descriptor.path);
  if (!handle.describe(descriptor.asOpened)) return lastSystemError();
  descriptor.reading->isLockable = handle.isLocked();
  if ((descriptor.asOpened.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
    return makeError(absl::StatusCode::kFailedPrecondition, SL_TEXT("reasons", "Not a regular file"));
  return adopt(std::move(descriptor));
}

absl::StatusOr<File> File::create(const std::string& path) {
  return adopt({openShared(systemPath(path), GENERIC_WRITE, CREATE_NEW, FILE_ATTRIBUTE_NORMAL)});
}

absl::StatusOr<File> File::createTemporary() {
  return adopt({openTemporaryFile()});
}

/// By a file in it, since a folder that is open to nobody else could not be worked in.
absl::StatusOr<File> File::lockFolder(const std::string& path) {
  return adopt({Handle(CreateFileW(systemPath(joinPath(path, "lock")).c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS,
                                   FILE_ATTRIBUTE_NORMAL, nullptr))});
}

size_t File::read(uint64_t offset, std::span<char> buffer) const {
  if (m_descriptor->handle.valid()) return readFrom(m_descriptor->handle, offset, buffer);
  if (buffer.size() > kLargestSmallRead) return openAndRead(*m_descriptor, offset, buffer);
  Descriptor::Reading& ahead = *m_descriptor->reading;
  const std::scoped_lock lock(ahead.mutex);
  const bool isAtHand = offset >= ahead.offset && offset - ahead.offset <= ahead.bytes.size() &&
                        buffer.size() <= ahead.bytes.size() - (offset - ahead.offset);
  if (!isAtHand || !isUntouched(*m_descriptor)) {
    ahead.offset = offset;
    ahead.bytes.resize(kReadAhead);
    ahead.bytes.resize(openAndRead(*m_descriptor, offset, ahead.bytes));
  }
  return ahead.bytes.copy(buffer.data(), buffer.size(), offset - ahead.offset);
}

absl::Status File::write(std::string_view bytes) {
  while (!bytes.empty()) {
    // A read moves the handle's own position.
    OVERLAPPED place = at(m_size);
    DWORD written = 0;
    if (WriteFile(m_descriptor->handle.get(), bytes.data(),
                  static_cast<DWORD>(std::min(bytes.size(), kLargestTransfer)), &written, &place) == 0)
      return lastSystemError();
    bytes.remove_prefix(written);
    m_size += written;
  }
  return absl::OkStatus();
}

/// Windows has no call for it.
void File::uncache(uint64_t /*offset*/, uint64_t /*size*/) const {}

absl::Status File::finish() {
  return FlushFileBuffers(m_descriptor->handle.get()) != 0 ? absl::OkStatus() : lastSystemError();
}

void raiseOpenFileLimit() {}

}  // namespace savelens
