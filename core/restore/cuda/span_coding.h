#pragma once

#include "core/restore/cuda/spans.h"
#include "core/restore/device.h"

// The host's side of the kernel: what goes in, and what its answers mean.
namespace savelens::cuda {

constexpr size_t kMaxSpans = kMaxSegments + kBatchBytes / kSpanBytes;

const CrcTables& crcTables();

/// Cuts the segments into spans, and returns how many.
uint32_t writeSpans(std::span<const Segment> segments, std::span<Span> spans);

/// Joins the results of those spans into each segment's numbers.
void readResults(std::span<const SpanResult> results, std::span<Segment> segments);

}  // namespace savelens::cuda
