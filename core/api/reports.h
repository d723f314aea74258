#pragma once

#include <string>

#include "core/diagnosis/finding.h"
#include "core/model/model.h"

namespace savelens {

enum class ReportFormat : uint8_t { Html, Markdown };

/// By the ending: .html, .htm or .md.
std::optional<ReportFormat> reportFormatOf(std::string_view path);

/// What the model is and all that was found, to attach to a bug. It holds no tensor's values.
std::string bugReport(const Model& model, const Report& report, bool valuesWereRead, ReportFormat format,
                      Translator translate = nullptr);

struct RestoreResult;

/// What `restore --json` prints, and what the window saves.
std::string restoreReport(const RestoreResult& result);

}  // namespace savelens
