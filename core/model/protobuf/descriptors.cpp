#include "core/model/protobuf/descriptors.h"

#include <map>
#include <stdexcept>

#include <absl/strings/ascii.h>
#include <google/protobuf/descriptor.pb.h>
#include <google/protobuf/dynamic_message.h>

namespace savelens {
namespace {

namespace pb = google::protobuf;

constexpr std::string_view kOurPackage = "tensorflow";
constexpr std::string_view kForeignPackage = "google.protobuf";

std::string_view scopeOf(std::string_view fullName) {
  return fullName.substr(0, fullName.rfind('.'));
}

std::string shortName(std::string_view fullName) {
  return std::string(fullName.substr(fullName.rfind('.') + 1));
}

void addField(const FieldType& field, bool foreign, pb::DescriptorProto& message) {
  pb::FieldDescriptorProto& proto = *message.add_field();
  proto.set_name(std::string(field.name));
  proto.set_number(static_cast<int>(field.number));
  proto.set_label(field.repeated ? pb::FieldDescriptorProto::LABEL_REPEATED : pb::FieldDescriptorProto::LABEL_OPTIONAL);
  // As bytes, a name that is no UTF-8 passes without libprotobuf logging to standard error.
  const std::string type(field.type == "string" && !foreign ? "bytes" : field.type);
  auto number = pb::FieldDescriptorProto::TYPE_BYTES;
  std::ignore = pb::FieldDescriptorProto::Type_Parse("TYPE_" + absl::AsciiStrToUpper(type), &number);
  proto.set_type(number);
  if (!field.target.empty()) proto.set_type_name("." + std::string(field.target));
  if (field.oneof.empty()) return;
  const int oneofs = message.oneof_decl_size();
  if (oneofs == 0 || message.oneof_decl(oneofs - 1).name() != field.oneof)
    message.add_oneof_decl()->set_name(std::string(field.oneof));
  proto.set_oneof_index(message.oneof_decl_size() - 1);
}

/// Maps stay plain repeated messages: the text and the wire bytes are the same, and their order survives.
pb::FileDescriptorProto describePackage(std::string_view package) {
  pb::FileDescriptorProto file;
  file.set_name(std::string(package));
  file.set_package(std::string(package));
  file.set_syntax("proto3");
  if (package == kOurPackage) file.add_dependency(std::string(kForeignPackage));

  std::map<std::string_view, pb::DescriptorProto*> scopes;
  for (const MessageType& type : Schema::get().messages) {
    if (!type.name.starts_with(package)) continue;
    const auto outer = scopes.find(scopeOf(type.name));
    pb::DescriptorProto* message = outer == scopes.end() ? file.add_message_type() : outer->second->add_nested_type();
    scopes[type.name] = message;
    message->set_name(shortName(type.name));
    for (const FieldType& field : type.fields) addField(field, package != kOurPackage, *message);
  }
  for (const EnumType& type : Schema::get().enums) {
    if (!type.name.starts_with(package)) continue;
    const auto outer = scopes.find(scopeOf(type.name));
    pb::EnumDescriptorProto* proto = outer == scopes.end() ? file.add_enum_type() : outer->second->add_enum_type();
    proto->set_name(shortName(type.name));
    for (const EnumType::Value& value : type.values) {
      pb::EnumValueDescriptorProto* entry = proto->add_value();
      entry->set_name(std::string(value.name));
      entry->set_number(value.number);
    }
  }
  return file;
}

struct Pool {
  Pool() {
    for (const std::string_view package : {kForeignPackage, kOurPackage})
      if (descriptors.BuildFile(describePackage(package)) == nullptr) throw std::logic_error("invalid schema table");
  }

  pb::DescriptorPool descriptors;
  pb::DynamicMessageFactory factory{&descriptors};
};

}  // namespace

pb::Message* newProtobufMessage(const MessageType& type, pb::Arena& arena) {
  static Pool pool;
  const pb::Descriptor* descriptor = pool.descriptors.FindMessageTypeByName(std::string(type.name));
  return pool.factory.GetPrototype(descriptor)->New(&arena);
}

}  // namespace savelens
