#include <random>

#include <QTest>

#include "core/base/cancellation.h"
#include "core/platform/parallel.h"
#include "core/storage/buckets/downloads.h"

namespace savelens::test {
namespace {

using cloud::Object;

constexpr uint64_t kMiB = uint64_t{1} << 20U;

/// Each eight bytes hold their own offset.
std::string contentOf(ByteRange range) {
  std::vector<uint64_t> words(range.size / 8 + 2);
  uint64_t* word = words.data();
  for (uint64_t at = range.offset / 8 * 8, end = at + 8 * words.size(); at < end; at += 8) *word++ = at;
  return {reinterpret_cast<const char*>(words.data()) + range.offset % 8, range.size};
}

struct Store : cloud::ObjectStore {
  absl::StatusOr<cloud::Listing> list(const std::string& /*prefix*/) override { return absl::UnimplementedError(""); }
  absl::StatusOr<Object> stat(const std::string& /*object*/) override { return absl::UnimplementedError(""); }
  absl::StatusOr<std::string> read(const Object& object, ByteRange range) override {
    if (CancelScope::cancelled()) return absl::CancelledError();
    if (range.size == 0 || !range.fitsIn(object.size)) return absl::OutOfRangeError("");
    fetched += range.size;
    ++requests;
    return contentOf(range);
  }
  cloud::Creation create(const std::string& /*object*/, const SourcePtr& /*content*/, size_t /*connections*/,
                         Progress& /*progress*/) override {
    return {absl::UnimplementedError("")};
  }
  absl::Status remove(const Object& /*object*/) override { return absl::UnimplementedError(""); }

  std::atomic<uint64_t> fetched = 0;
  std::atomic<uint64_t> requests = 0;
};

struct Bucket {
  [[nodiscard]] Store& store() const { return static_cast<Store&>(downloads.store()); }  // NOLINT(*-downcast)

  bool reads(ByteRange range) {
    std::string bytes(range.size, '\0');
    return downloads.read(object, range.offset, bytes) == range.size && bytes == contentOf(range);
  }

  /// In parts of 8 MiB, as the values are scanned.
  bool readsAll(size_t threads) {
    std::atomic<bool> isRight = true;
    parallelFor(object.size / (8 * kMiB), threads, [&](size_t part) {
      for (uint64_t at = 0; at < 8 * kMiB; at += kMiB / 4)
        if (!reads({part * 8 * kMiB + at, kMiB / 4})) isRight = false;
    });
    return isRight;
  }

  Object object{"large", 256 * kMiB};
  cloud::Downloads downloads{std::make_unique<Store>()};
};

}  // namespace

class DownloadsTest : public QObject {
  Q_OBJECT

 private slots:
  void aGlanceFetchesLittle() {
    Bucket bucket;
    for (uint64_t at = 5; at < bucket.object.size; at += 16 * kMiB) QVERIFY(bucket.reads({at, 100}));
    QVERIFY(bucket.store().fetched < kMiB);
  }

  void whatIsAnnouncedIsFetchedOnceForAnyNumberOfReaders() {
    for (const size_t threads : {1, 16}) {
      Bucket bucket;
      const ReadAhead ahead;
      bucket.downloads.willRead(bucket.object, {0, bucket.object.size}, ahead);
      QVERIFY(bucket.readsAll(threads));
      QCOMPARE(bucket.store().fetched.load(), bucket.object.size);
    }
  }

  void aReaderThatRunsAheadCostsTheOthersNothing() {
    Bucket bucket;
    const ReadAhead ahead;
    bucket.downloads.willRead(bucket.object, {0, bucket.object.size}, ahead);
    QVERIFY(bucket.reads({0, kMiB}));
    while (bucket.store().fetched < 100 * kMiB) QTest::qSleep(5);
    for (uint64_t at = 200 * kMiB; at < bucket.object.size; at += kMiB) QVERIFY(bucket.reads({at, kMiB}));
    for (uint64_t at = kMiB; at < 200 * kMiB; at += kMiB) QVERIFY(bucket.reads({at, kMiB}));
    QCOMPARE(bucket.store().fetched.load(), bucket.object.size);
  }

  void readingStraightOnTakesFewRequests() {
    Bucket bucket;
    QVERIFY(bucket.readsAll(1));
    QCOMPARE(bucket.store().fetched.load(), bucket.object.size);
    QVERIFY(bucket.store().requests < 100);
  }

  void whatIsKeptIsNotFetchedAgain() {
    Bucket bucket;
    bucket.downloads.keep(bucket.object);
    QVERIFY(bucket.readsAll(2) && bucket.readsAll(2));
    QCOMPARE(bucket.store().fetched.load(), bucket.object.size);
  }

  void anAnnouncementEndsWithItsReader() {
    Bucket bucket;
    bucket.downloads.willRead(bucket.object, {0, bucket.object.size}, ReadAhead());
    QVERIFY(bucket.reads({0, 100}));
    QVERIFY(bucket.store().fetched < kMiB);
  }

  void aCancelledReadLeavesNoHole() {
    Bucket bucket;
    Progress cancelled;
    cancelled.cancel();
    {
      const CancelScope scope(&cancelled);
      QVERIFY(!bucket.reads({0, 100}));
    }
    QVERIFY(bucket.reads({0, 100}) && bucket.downloads.outage().ok());
  }

  void readsAreRightWhateverWasAnnounced() {
    Bucket bucket;
    std::atomic<int> wrong = 0;
    parallelFor(6, 6, [&](size_t thread) {
      std::mt19937_64 random(thread);
      const auto anyRange = [&](uint64_t bits) {
        const uint64_t offset = random() % bucket.object.size;
        return ByteRange{offset,
                         std::min(1 + random() % (uint64_t{1} << (random() % bits)), bucket.object.size - offset)};
      };
      for (int round = 0; round < 15; ++round) {
        const ReadAhead ahead;
        bucket.downloads.willRead(bucket.object, anyRange(29), ahead);
        for (int i = 0; i < 10; ++i) wrong += bucket.reads(anyRange(25)) ? 0 : 1;
      }
    });
    QCOMPARE(wrong.load(), 0);
  }
};

}  // namespace savelens::test

QTEST_APPLESS_MAIN(savelens::test::DownloadsTest)
#include "tst_downloads.moc"
