#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/model/protobuf/parse_fault.h"
#include "core/storage/read_window.h"

// The sorted table that a checkpoint's index, or a whole V1 checkpoint, is stored in.
namespace savelens {

/// The value is a range of the window, which belongs to the file or to a decompressed block.
using EntryVisitor = std::function<void(std::string_view key, ReadWindow& window, ByteRange value)>;

class Table {
 public:
  /// Reads the footer and the list of blocks.
  explicit Table(SourcePtr file);

  /// Set when the list of blocks is lost, as in a file that was cut off.
  [[nodiscard]] const std::optional<ParseFault>& fault() const { return m_fault; }

  /// Visits all that can be read, in order, and returns the first fault. Blocks with a bad checksum are left out.
  /// If the list of blocks is lost, this salvages entries from the start of the file, without checking them.
  std::optional<ParseFault> forEach(const EntryVisitor& visit) const;  // NOLINT(*-nodiscard)

  /// Visits the first entry, without reading or checking the rest of its block, which may be a huge tensor.
  void visitFirst(const EntryVisitor& visit) const;

  /// The block that holds the key, if the table has it.
  [[nodiscard]] std::optional<ByteRange> blockFor(std::string_view key) const;

 private:
  struct Block {
    std::string lastKey;
    ByteRange range;
  };

  void readBlockList();
  void salvage(const EntryVisitor& visit) const;

  SourcePtr m_file;
  std::vector<Block> m_blocks;
  std::optional<ParseFault> m_fault;
};

/// Checks one block's checksum and visits its entries.
std::optional<ParseFault> readTableBlock(const ByteSource& file, ByteRange block, const EntryVisitor& visit);

bool hasTableMagic(const ByteSource& file);

/// An uncompressed table of these entries.
std::string writeTable(const std::map<std::string, std::string>& entries);

}  // namespace savelens
