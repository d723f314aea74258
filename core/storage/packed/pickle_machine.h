#pragma once

#include <memory>
#include <set>
#include <unordered_map>
#include <vector>

#include "core/storage/packed/pickle_opcodes.h"

namespace savelens {

/// Follows a pickle's stack just far enough to know what it imports, and where joblib has put raw arrays between the
/// opcodes. It calls nothing, and builds no object.
class PickleMachine {
 public:
  /// An array that joblib wrote after the last opcode.
  struct RawArray {
    uint64_t bytes = 0;
    bool isPadded = false;  ///< A count of padding bytes comes first, and then those.
  };

  /// Fails with DataLoss if the stack does not fit the opcode.
  absl::StatusOr<RawArray> run(const Opcode& opcode, ReadWindow& window);

  /// The outermost pickle has reached its STOP.
  [[nodiscard]] bool isDone() const { return m_done; }
  /// "dict", or the name of a class. Known once it is done.
  [[nodiscard]] const std::string& result() const { return m_result; }
  [[nodiscard]] const std::set<std::string>& imports() const { return m_imports; }

 private:
  /// The few facts of a value that matter. It holds no other value, so a hostile pickle builds no deep or circular one.
  struct Value {
    std::string text;     ///< Of a short string, a class, an object's class, or a tuple's first item.
    uint64_t number = 0;  ///< An integer, the product of a tuple, or the elements of an array's state.
    uint64_t itemBytes = 0;
    bool holdsObjects = false;
    bool isPadded = false;
    const char* type = nullptr;  ///< For a dict, a list or a tuple.
  };
  using Ref = std::shared_ptr<Value>;  ///< Null for any value that does not matter.
  struct Memo {
    std::unordered_map<uint64_t, Ref> values;
    uint64_t size = 0;
  };

  static const Value& of(const Ref& value);
  static Ref textOf(const Opcode& opcode, ReadWindow& window);
  bool runOnValues(const Opcode& opcode, ReadWindow& window);
  bool runOnMemo(const Opcode& opcode, ReadWindow& window);
  Ref pop();
  std::vector<Ref> popItems(size_t count);
  std::vector<Ref> popToMark();
  void push(Value value) { m_stack.push_back(std::make_shared<Value>(std::move(value))); }
  void pushTuple(const std::vector<Ref>& items);
  void pushImport(std::string name);
  void call(const Ref& callable, const Ref& arguments);
  void setItems(const std::vector<Ref>& pairs);
  RawArray build();
  void stop();

  std::vector<Ref> m_stack;
  std::vector<size_t> m_marks;
  std::vector<Memo> m_memos{1};  ///< joblib writes an array of objects as a pickle within the pickle.
  std::set<std::string> m_imports;
  std::string m_result;
  bool m_done = false;
  bool m_broken = false;
};

}  // namespace savelens
