#pragma once

#include <cstdint>
#include <string_view>

// What the table's reader and writer agree on.
namespace savelens::table {

constexpr std::string_view kMagic = "\x57\xfb\x80\x8b\x24\x75\x47\xdb";
constexpr uint64_t kFooterBytes = 48;

/// After each block: its compression, then the masked CRC32C of the block and that byte.
constexpr uint64_t kTrailerBytes = 5;
constexpr char kUncompressed = 0;
constexpr char kSnappy = 1;

}  // namespace savelens::table
