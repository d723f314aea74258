#pragma once

#include <cstdint>
#include <vector>

namespace savelens {

/// Goes through a shape in row-major order, and tells where each element lies in a layout with other strides.
class AxisWalk {
 public:
  AxisWalk(std::vector<int64_t> dims, std::vector<uint64_t> strides)
      : m_dims(std::move(dims)), m_strides(std::move(strides)), m_index(m_dims.size()) {}

  uint64_t next() {
    const uint64_t place = m_place;
    for (size_t axis = m_dims.size(); axis-- > 0;) {
      m_place += m_strides[axis];
      if (++m_index[axis] < m_dims[axis]) break;
      m_place -= m_strides[axis] * static_cast<uint64_t>(m_dims[axis]);
      m_index[axis] = 0;
    }
    return place;
  }

 private:
  std::vector<int64_t> m_dims;
  std::vector<uint64_t> m_strides;
  std::vector<int64_t> m_index;
  uint64_t m_place = 0;
};

}  // namespace savelens
