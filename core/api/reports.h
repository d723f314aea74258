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

/// One model of several.
struct ReportEntry {
  std::string path;
  Message verdict;
  std::vector<Finding> findings;  ///< Their words alone are used, so the model may be gone.
};

/// A table of verdicts, and then the findings of each model.
std::string reportOnSeveral(const std::vector<ReportEntry>& entries, ReportFormat format,
                            Translator translate = nullptr);

struct RestoreResult;

/// What `restore --json` prints, and what the window saves.
std::string restoreReport(const RestoreResult& result);

}  // namespace savelens
