#pragma once

#include <memory>

#include <google/protobuf/message.h>

#include "core/model/protobuf/schema.h"

namespace savelens {

/// An empty libprotobuf message of one of the schema's types. The descriptors are built on first use.
google::protobuf::Message* newProtobufMessage(const MessageType& type, google::protobuf::Arena& arena);

}  // namespace savelens
