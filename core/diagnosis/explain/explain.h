#pragma once

#include "core/diagnosis/explain/log_text.h"
#include "core/diagnosis/finding.h"
#include "core/model/model.h"

namespace savelens {

struct Cause {
  const Rule* rule = nullptr;
  bool isConfirmed = false;  ///< The files show it.
  Message message;
  Message advice;
  std::vector<Subject> subjects;
  std::optional<size_t> finding;  ///< Into the report.
  std::string quote;              ///< The words of the log that point to it.
};

struct Explanation {
  std::vector<Cause> causes;  ///< Likeliest first. None if the log is not recognised.
  std::vector<Message> falseLeads;
  std::vector<std::string> paths;  ///< Those that the messages name. They have not been looked at.
  Message remark;                  ///< On the whole: that nothing was recognised, or that the files confirm nothing.
};

/// A model, with what the rules say of it.
struct Diagnosed {
  const Model& model;
  const Report& report;
};

/// Opens nothing. Without files, it goes by the text alone.
Explanation explainLog(const LogText& log, const Diagnosed* files);

/// For a model that has no such finding: whether it bears the cause out all the same. If so, words the cause anew.
bool confirmInSoundFiles(Cause& cause, const LogText::Hit& hit, const Diagnosed& files);

}  // namespace savelens
