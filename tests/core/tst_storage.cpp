// The ways in which values can be stored that TensorFlow will not write for a fixture.

#include <QTest>

#include "core/base/crc32c.h"
#include "core/formats/common/shape_proto.h"
#include "core/model/protobuf/fields.h"
#include "core/model/protobuf/table.h"
#include "core/model/protobuf/table_entries.h"
#include "core/model/values/value_reader.h"
#include "tests/support/models.h"
#include "tests/support/packing.h"

namespace savelens::test {
namespace {

using namespace std::string_literals;

std::string bundleHeader(uint64_t shards, bool bigEndian = false) {
  return varintField(1, shards) + varintField(2, bigEndian ? 1 : 0) + bytesField(3, varintField(1, 1));
}

std::string bundleEntry(DType dtype, uint64_t elements, std::string_view bytes, uint64_t offset = 0) {
  return varintField(1, static_cast<uint64_t>(dtype)) + bytesField(2, bytesField(2, varintField(1, elements))) +
         varintField(4, offset) + varintField(5, bytes.size()) + fieldTag(6, WireType::Fixed32) +
         littleEndianBytes(maskCrc(crc32c(bytes)));
}

Examined examineBundle(const std::string& index, const std::string& shard) {
  return examine({{"x.index", index}, {"x.data-00000-of-00001", shard}, {"checkpoint", "model_checkpoint_path: 'x'"}});
}

QStringList preview(const Examined& examined, std::string_view name) {
  QStringList values;
  for (const std::string& value : previewValues(*examined.model, examined.tensor(name), 10)) values += text(value);
  return values;
}

}  // namespace

class StorageTest : public QObject {
  Q_OBJECT

 private slots:
  void aVersion1EntryIsNotPaddedWithItsLastValue() {
    const auto checkpointClaiming = [](uint64_t elements) {
      const std::string list = bytesField(1, "w") + bytesField(2, bytesField(2, varintField(1, elements))) +
                               varintField(3, static_cast<uint64_t>(DType::Int32)) + bytesField(4, bytesField(1, ""));
      const std::string values = bytesField(2, bytesField(3, bytesField(7, "\1\2")));
      return examine({{"x", writeTable({{"", bytesField(1, bytesField(1, list))}, {sliceKey("w", {{}}), values}})},
                      {"checkpoint", "model_checkpoint_path: 'x'"}});
    };
    QCOMPARE(preview(checkpointClaiming(2), "w"), QStringList({"1", "2"}));
    QCOMPARE(checkpointClaiming(3).findings(), "error parse/corrupt");
    QCOMPARE(checkpointClaiming(uint64_t{1} << 60U).findings(), "error parse/corrupt");
  }

  void readsSnappyBlocks() {
    const std::string shard = "\x01\x00\x02\x00"s;
    const Examined examined =
        examineBundle(snappyTable({{"", bundleHeader(1)}, {"w", bundleEntry(DType::Int16, 2, shard)}}), shard);
    QCOMPARE(examined.findings(), "");
    QCOMPARE(preview(examined, "w"), QStringList({"1", "2"}));
  }

  void keysThatShareTheirBytesCannotFillTheMemory() {
    const auto isSound = [](size_t count) {
      const std::string first(size_t{32} << 10U, 'k');
      std::string block = varint(0) + varint(first.size()) + varint(0) + first;
      for (size_t i = 0; i < count; ++i) block += varint(first.size() + i) + varint(1) + varint(0) + 'k';
      block += littleEndianBytes(uint32_t{0}) + littleEndianBytes(uint32_t{1});
      const ByteRange range{0, block.size()};
      block += '\0';
      return TableEntries(memorySource(block + littleEndianBytes(maskCrc(crc32c(block)))))
          .find(range, first)
          .isBlockSound;
    };
    QVERIFY(isSound(15));
    QVERIFY(!isSound(1000));
  }

  void readsBigEndianValues() {
    const std::string shard = "\x00\x01\x01\x00"s;
    const Examined examined =
        examineBundle(writeTable({{"", bundleHeader(1, true)}, {"w", bundleEntry(DType::Int16, 2, shard)}}), shard);
    QCOMPARE(examined.findings(), "");
    QCOMPARE(preview(examined, "w"), QStringList({"1", "256"}));
    QCOMPARE(examined.values().at("w"), crc32c("\x01\x00\x00\x01"s));
  }

  void aBadBlockLosesOnlyItsOwnKeys() {
    constexpr size_t kCount = 30'000;
    std::map<std::string, std::string> entries{{"", bundleHeader(1)}};
    for (size_t i = 0; i < kCount; ++i) entries["v" + std::to_string(i)] = bundleEntry(DType::UInt8, 1, "a", i);
    std::string index = writeTable(entries);
    QCOMPARE(examineBundle(index, std::string(kCount, 'a')).values().size(), kCount);
    index[index.size() / 2] ^= 1;
    const Examined examined = examineBundle(index, std::string(kCount, 'a'));
    QCOMPARE(examined.findings(), "error parse/corrupt");
    QVERIFY(examined.values().size() > kCount / 2 && examined.values().size() < kCount);
  }

  void aShapeThatTheBytesDoNotFillIsAFault() {
    const Examined examined = examineBundle(
        writeTable({{"", bundleHeader(1)}, {"w", bundleEntry(DType::Float32, uint64_t{1} << 60U, "abcd")}}), "abcd");
    QCOMPARE(examined.findings(), "error parse/corrupt");
    const Files withOtherDamage{{"x.index", examined.model->files.at(1).content->readRange({0, 1000})},
                                {"x.data-00000-of-00001", "abcd"},
                                {"checkpoint", "\xef\xbb\xbfmodel_checkpoint_path: 'x'"}};
    QCOMPARE(examine(withOtherDamage).findings(), "error parse/corrupt, warning file/text-encoding");
  }

  void aReferenceTypeHoldsNoValues() {
    const auto reference = static_cast<DType>(static_cast<int>(DType::Float8E5M2) + kReferenceOffset);
    const std::string index = writeTable({{"", bundleHeader(1)}, {"w", bundleEntry(reference, 3, "abc")}});
    QCOMPARE(examineBundle(index, "abc").findings(), "error parse/corrupt");
  }

  void readsStrings() {
    QCOMPARE(preview(examine(fixture("every-type")), "strings"),
             QStringList({R"("cat")", R"("")", R"("Hündin")", R"("\x00\xff\x0a")"}));
    QCOMPARE(preview(examine(fixture("version-1")), "words"), QStringList({R"("a")", R"("bc")"}));
  }

  void noChangedByteOfAShardGoesUnnoticed() {
    const Files sound = fixture("every-type");
    const std::string shard = "model.data-00000-of-00001";
    for (size_t offset = 0; offset < sound.at(shard).size(); ++offset) {
      Files files = sound;
      files[shard][offset] ^= 0x10;
      QVERIFY2(examine(files, "model").report.hasErrors(), qPrintable(QString::number(offset)));
    }
  }
};

}  // namespace savelens::test

QTEST_APPLESS_MAIN(savelens::test::StorageTest)
#include "tst_storage.moc"
