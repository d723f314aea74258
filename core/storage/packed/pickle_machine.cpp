#include "core/storage/packed/pickle_machine.h"

#include <algorithm>

#include "core/base/quantities.h"
#include "core/base/reason.h"
#include "core/base/strings.h"

namespace savelens {
namespace {

constexpr uint64_t kLongestName = 300;
// A vocabulary has millions of short strings. Past so many, only what may be a name is remembered.
constexpr size_t kMaxRemembered = 500'000;
constexpr size_t kMaxImports = 10'000;
constexpr size_t kDeepestStack = 2'000'000;
constexpr size_t kLongestTupleText = 80;

std::string argumentOf(const Opcode& opcode, ReadWindow& window) {
  return std::string(window.view(opcode.argument.offset, std::min(opcode.argument.size, kLongestName)));
}

}  // namespace

const PickleMachine::Value& PickleMachine::of(const Ref& value) {
  static const Value kNothing;
  return value ? *value : kNothing;
}

PickleMachine::Ref PickleMachine::textOf(const Opcode& opcode, ReadWindow& window) {
  if (opcode.argument.size > kLongestName) return nullptr;
  std::string text = argumentOf(opcode, window);
  if (opcode.code == 'S' && text.size() >= 2) text = text.substr(1, text.size() - 2);
  return std::make_shared<Value>(Value{std::move(text)});
}

PickleMachine::Ref PickleMachine::pop() {
  m_broken = m_broken || m_stack.size() <= (m_marks.empty() ? 0 : m_marks.back());
  if (m_broken) return nullptr;
  Ref top = std::move(m_stack.back());
  m_stack.pop_back();
  return top;
}

std::vector<PickleMachine::Ref> PickleMachine::popItems(size_t count) {
  std::vector<Ref> items(count);
  for (size_t i = count; i-- > 0;) items[i] = pop();
  return items;
}

std::vector<PickleMachine::Ref> PickleMachine::popToMark() {
  m_broken = m_broken || m_marks.empty();
  if (m_broken) return {};
  std::vector<Ref> items = popItems(m_stack.size() - m_marks.back());
  m_marks.pop_back();
  return items;
}

void PickleMachine::pushTuple(const std::vector<Ref>& items) {
  Value tuple{
      .text = items.empty() ? "" : of(items.front()).text.substr(0, kLongestTupleText), .number = 1, .type = "tuple"};
  for (const Ref& item : items) tuple.number = saturatingMultiply(tuple.number, of(item).number);
  // The state of a NumPy type: its size, where its code does not say, and its flags.
  if (items.size() >= 8) {
    tuple.itemBytes = of(items[5]).number < INT32_MAX ? of(items[5]).number : 0;
    tuple.holdsObjects = (of(items[7]).number & 1U) != 0;
  }
  push(std::move(tuple));
}

void PickleMachine::pushImport(std::string name) {
  if (m_imports.size() < kMaxImports) m_imports.insert(name);
  push({std::move(name)});
}

void PickleMachine::call(const Ref& callable, const Ref& arguments) {
  const std::string& name = of(callable).text;
  const std::string& first = of(arguments).text;
  Value object{name.ends_with("._reconstructor") || name.ends_with(".getattr") ? first : name};
  if (name == "numpy.dtype" && !first.empty()) object.itemBytes = parseDigits(first.substr(1)).value_or(0);
  // NumPy 2's StringDType.
  object.holdsObjects = name.ends_with("._convert_to_stringdtype_kwargs");
  push(std::move(object));
}

void PickleMachine::setItems(const std::vector<Ref>& pairs) {
  const Ref target = pop();
  m_stack.push_back(target);
  for (size_t i = 0; target && i + 1 < pairs.size(); i += 2) {
    const std::string& key = of(pairs[i]).text;
    const Value& value = of(pairs[i + 1]);
    if (key == "shape") target->number = value.number;
    if (key == "numpy_array_alignment_bytes") target->isPadded = value.number != 0;
    if (key != "dtype") continue;
    target->itemBytes = value.itemBytes;
    target->holdsObjects = value.holdsObjects;
  }
}

PickleMachine::RawArray PickleMachine::build() {
  const Value state = of(pop());
  const Ref object = pop();
  m_stack.push_back(object);
  if (of(object).text == "numpy.dtype") {
    if (state.itemBytes != 0) object->itemBytes = state.itemBytes;
    object->holdsObjects = state.holdsObjects;
  }
  if (!of(object).text.ends_with("joblib.numpy_pickle.NumpyArrayWrapper")) return {};
  if (!state.holdsObjects) return {saturatingMultiply(state.number, state.itemBytes), state.isPadded};
  m_memos.emplace_back();
  return {};
}

void PickleMachine::stop() {
  const Value value = of(pop());
  m_done = m_memos.size() == 1;
  if (!m_done) return m_memos.pop_back();
  m_result = value.type != nullptr ? value.type : value.text;
}

bool PickleMachine::runOnValues(const Opcode& opcode, ReadWindow& window) {
  const auto isOneOf = [&](std::string_view codes) {
    return codes.find(static_cast<char>(opcode.code)) != std::string_view::npos;
  };
  if (isOneOf("KMJ\x8a") && opcode.argument.size <= 8) {
    Value integer;
    window.view(opcode.argument.offset, opcode.argument.size).copy(reinterpret_cast<char*>(&integer.number), 8);
    push(std::move(integer));
  } else if (isOneOf("IL")) {
    const std::string digits = argumentOf(opcode, window);
    push({.number = parseDigits(digits.substr(0, digits.find('L'))).value_or(0)});
  } else if (isOneOf("SVUTX\x8c\x8d")) {
    m_stack.push_back(textOf(opcode, window));
  } else if (isOneOf("FGNPBC\x82\x83\x84\x88\x89\x8a\x8b\x8e\x8f\x96\x97")) {
    m_stack.emplace_back();
  } else {
    return false;
  }
  return true;
}

bool PickleMachine::runOnMemo(const Opcode& opcode, ReadWindow& window) {
  const bool puts = opcode.code == 'p' || opcode.code == 'q' || opcode.code == 'r' || opcode.code == 0x94;
  if (!puts && opcode.code != 'g' && opcode.code != 'h' && opcode.code != 'j') return false;
  Memo& memo = m_memos.back();
  uint64_t index = opcode.code == 0x94 ? memo.size : opcode.number;
  if (opcode.code == 'p' || opcode.code == 'g') index = parseDigits(argumentOf(opcode, window)).value_or(0);
  if (!puts) {
    const auto found = memo.values.find(index);
    m_stack.push_back(found != memo.values.end() ? found->second : nullptr);
    return true;
  }
  ++memo.size;
  const Ref& top = m_stack.emplace_back(pop());
  const auto matters = [&] {
    return top->text.find_first_of("._") != std::string::npos || top->text == "shape" || top->text == "dtype" ||
           top->text == "numpy";
  };
  if (top && (memo.values.size() < kMaxRemembered || (memo.values.size() < 2 * kMaxRemembered && matters()))) {
    memo.values[index] = top;
  } else {
    memo.values.erase(index);
  }
  return true;
}

absl::StatusOr<PickleMachine::RawArray> PickleMachine::run(const Opcode& opcode, ReadWindow& window) {
  RawArray raw;
  const auto named = [](const Ref& name) { return name ? name->text : "?"; };
  switch (runOnValues(opcode, window) || runOnMemo(opcode, window) ? 0 : opcode.code) {
    case '(': m_marks.push_back(m_stack.size()); break;
    case '0': !m_marks.empty() && m_marks.back() == m_stack.size() ? m_marks.pop_back() : void(pop()); break;
    case 'a': pop(); break;
    case '1':
    case 'e':
    case 0x90: popToMark(); break;
    case '2': m_stack.push_back(m_stack.emplace_back(pop())); break;
    case 'Q': call(nullptr, pop()); break;
    case 'l':
    case 0x91: popToMark(); [[fallthrough]];
    case ']': push({.type = "list"}); break;
    case 'd': popToMark(); [[fallthrough]];
    case '}': push({.type = "dict"}); break;
    case 's': setItems(popItems(2)); break;
    case 'u': setItems(popToMark()); break;
    case ')': pushTuple({}); break;
    case 't': pushTuple(popToMark()); break;
    case 0x85:
    case 0x86:
    case 0x87: pushTuple(popItems(opcode.code - 0x84U)); break;
    case 'i': popToMark(); [[fallthrough]];
    case 'c': {
      std::string name = argumentOf(opcode, window);
      std::ranges::replace(name, '\n', '.');
      pushImport(std::move(name));
      break;
    }
    case 0x93: {
      const std::vector<Ref> parts = popItems(2);
      pushImport(named(parts[0]) + '.' + named(parts[1]));
      break;
    }
    case 'o':
      pushTuple(popToMark());
      call(pop(), nullptr);
      break;
    case 0x92: pop(); [[fallthrough]];
    case 'R':
    case 0x81: {
      const std::vector<Ref> parts = popItems(2);
      call(parts[0], parts[1]);
      break;
    }
    case 'b': raw = build(); break;
    case '.': stop(); break;
    default: break;
  }
  if (m_stack.size() + m_marks.size() + m_memos.size() >= kDeepestStack)
    return makeError(absl::StatusCode::kResourceExhausted,
                     {SL_TEXT("reasons", "%1 values on a pickle's stack"), kDeepestStack});
  if (!m_broken) return raw;
  return dataLoss({SL_TEXT("reasons", "the opcode before byte %1 does not fit the pickle's stack"), opcode.end});
}

}  // namespace savelens
