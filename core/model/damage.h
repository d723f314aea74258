#pragma once

#include <string>

#include "core/model/ids.h"
#include "core/model/protobuf/parse_fault.h"

namespace savelens {

/// What a reader met. Rules put it into words.
struct Damage {
  enum class Kind : uint8_t {
    PathNotFound,
    RemotePath,
    NoModelInFolder,  ///< `detail` says where the search stopped, if it did.
    Unreadable,       ///< `detail` is the system's reason.
    Unsupported,      ///< The file may well be sound. `detail` says what we cannot read in it, and what to do.
    Empty,
    LfsPointer,  ///< `size` is that of the real file.
    HtmlPage,
    UnknownFormat,
    OtherFormat,           ///< `detail` names it.
    WrongName,             ///< The name does not fit the content.
    TextEncoding,          ///< `detail` names it. `size` is that of its byte order mark, which is 3 for UTF-8.
    StrayBytesInComments,  ///< `size` counts them, and `fault` has the first.
    StrayBytesInStrings,   ///< Likewise.
    LineEndsConverted,     ///< The file's content has been corrected.
    MangledAsText,         ///< Beyond correcting. `detail` says how.
    Parse,
    WrongMessage,  ///< `detail` says what it holds.
    Over2GiB,
    RefusedVersion,  ///< Of the checkpoint format.
    MissingIndex,    ///< For any missing file, `detail` tells of what lies there in its place.
    MissingShard,
    ShortShard,  ///< `size` is what the index needs.
    Renamed,
    UnfinishedSave,  ///< The file still has its temporary name.
    MissingGraph,
    MissingAsset,
    ExpandsTooFar,  ///< `detail` is the limit.
    OverLimit,      ///< Likewise.
  };

  Kind kind = Kind::PathNotFound;
  FileId file = kNone;
  Message detail;
  uint64_t size = 0;
  ParseFault fault;
};

}  // namespace savelens
