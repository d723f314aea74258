#pragma once

#include <hdf5.h>
#include <string>
#include <string_view>

namespace savelens::hdf5 {

void tell(const std::string& line);
std::string hex(std::string_view bytes);

/// Ends the process without libhdf5's own tidying, which can crash too.
[[noreturn]] void leave();
/// Tells the innermost of libhdf5's errors, and leaves.
[[noreturn]] void fail();

template <class Result>
Result checked(Result result) {
  if (result < 0) fail();
  return result;
}

/// Owns any of libhdf5's identifiers.
class Handle {
 public:
  explicit Handle(hid_t id) : m_id(checked(id)) {}
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;
  ~Handle() { H5Idec_ref(m_id); }

  operator hid_t() const { return m_id; }  // NOLINT(*-explicit-*)

 private:
  hid_t m_id;
};

/// A list of access properties for a file that only these functions reach.
hid_t accessThrough(decltype(H5FD_class_t::read) read, decltype(H5FD_class_t::write) write, uint64_t fileBytes);
/// With this one, every read is a question to our parent.
hid_t accessThroughParent(uint64_t fileBytes);
/// The size that libhdf5 has given the file.
uint64_t endOfAddresses();

}  // namespace savelens::hdf5
