#include "core/analysis/graph/summary.h"
#include "core/api/markup.h"
#include "core/api/reports.h"
#include "core/base/quantities.h"
#include "core/base/strings.h"
#include "core/diagnosis/evidence.h"
#include "core/diagnosis/verdict.h"

namespace savelens {
namespace {

constexpr size_t kMaxRows = 200;

void describeFinding(Markup& markup, int level, const Finding& finding, Translator translate) {
  const auto say = [&](const Message& message) { return message.render(translate); };
  markup.heading(level, say({SL_TEXT("report", "%1: %2 (%3)"), severityTitle(finding.severity), finding.title(),
                             finding.rule->id}));
  markup.paragraph({}, say(finding.message));
  if (!finding.quote().empty()) {
    markup.paragraph(say(SL_TEXT("report", "TensorFlow says:")), {});
    markup.code(finding.quote());
  }
  markup.paragraph(say(SL_TEXT("report", "What to change:")), say(finding.advice));
  if (finding.repair) markup.paragraph(say(SL_TEXT("report", "Repair:")), say(finding.repair->summary));
  if (!finding.subjects.empty())
    markup.paragraph(say(SL_TEXT("report", "Affects:")), say(listedSubjects(finding.subjects, 20)));
}

class Reporter {
 public:
  Reporter(Markup& markup, const Model& model, Translator translate)
      : m_markup(markup), m_model(model), m_translate(translate) {}

  void write(const Report& report, bool valuesWereRead) {
    const Verdict verdict = verdictOn(m_model, report, valuesWereRead);
    m_markup.heading(1, m_model.title);
    m_markup.paragraph(say(verdict.headline), say(verdict.detail.then(describeUnchecked(report))));
    describeModel(report.target);
    for (const Finding& finding : report.findings) describeFinding(m_markup, 2, finding, m_translate);
    listSignatures();
    list(SL_TEXT("report", "Files"),
         {SL_TEXT("report", "Name"), SL_TEXT("report", "Contents"), SL_TEXT("report", "Size")},
         std::span(m_model.files), [&](const ModelFile& file) {
           return Row{file.name, say(roleTitle(file.role)),
                      file.present ? formatBytes(file.size) : say(SL_TEXT("report", "missing"))};
         });
    list(SL_TEXT("report", "Variables"),
         {SL_TEXT("report", "Name"), SL_TEXT("report", "Type"), SL_TEXT("report", "Size")}, m_model.variables(),
         [](const Tensor& tensor) {
           return Row{std::string(tensor.label()), typeText(tensor.dtype, tensor.shape), formatBytes(tensor.bytes)};
         });
    m_markup.paragraph({}, say({SL_TEXT("report", "Written by Savelens %1."), SAVELENS_VERSION}));
  }

 private:
  using Row = std::vector<std::string>;

  [[nodiscard]] std::string say(const Message& message) const { return message.render(m_translate); }

  void describeModel(const Target& target) {
    Markup::Rows rows{{say(SL_TEXT("report", "Format")), say(m_model.format->title)}};
    const auto add = [&](Text label, const std::string& value) {
      if (!value.empty()) rows.push_back({say(label), value});
    };
    add(SL_TEXT("report", "Packed in"), say(m_model.describePacking()));
    add(SL_TEXT("report", "Written by"), m_model.writer);
    if (m_model.hasContent())
      add(SL_TEXT("report", "Contents"), say(totalsOf(m_model, principalTensors(m_model)).describe()));
    if (m_model.hasOps()) add(SL_TEXT("report", "Target"), say(target.describe()));
    if (target.against) add(SL_TEXT("report", "Matched against"), target.against->title);
    m_markup.table(rows);
  }

  void listSignatures() {
    using Entry = std::tuple<const Signature*, Text, const SignatureTensor*>;
    std::vector<Entry> entries;
    for (const Graph& graph : m_model.graphs) {
      for (const Signature& signature : graph.signatures) {
        if (signature.isInternal()) continue;
        for (const SignatureTensor& tensor : signature.inputs)
          entries.emplace_back(&signature, SL_TEXT("report", "input"), &tensor);
        for (const SignatureTensor& tensor : signature.outputs)
          entries.emplace_back(&signature, SL_TEXT("report", "output"), &tensor);
      }
    }
    list(SL_TEXT("report", "Signatures"),
         {SL_TEXT("report", "Name"), SL_TEXT("report", "Tensor"), SL_TEXT("report", "Type")},
         std::span<const Entry>(entries), [&](const Entry& entry) {
           const auto& [signature, way, tensor] = entry;
           return Row{signature->name, say(way) + ' ' + tensor->key, typeText(tensor->dtype, tensor->shape)};
         });
  }

  template <class Item, class RowOf>
  void list(Text heading, std::initializer_list<Text> columns, std::span<const Item> items, RowOf rowOf) {
    if (items.empty()) return;
    Markup::Rows rows(1);
    for (const Text column : columns) rows.front().push_back(say(column));
    for (const Item& item : items.first(std::min(items.size(), kMaxRows))) rows.push_back(rowOf(item));
    m_markup.heading(2, say(heading));
    m_markup.table(rows);
    if (items.size() > kMaxRows)
      m_markup.paragraph({}, say({SL_TEXT("sheets", "and %1 more"), items.size() - kMaxRows}));
  }

  Markup& m_markup;
  const Model& m_model;
  Translator m_translate;
};

}  // namespace

std::optional<ReportFormat> reportFormatOf(std::string_view path) {
  if (endsWithIgnoringCase(path, ".html") || endsWithIgnoringCase(path, ".htm")) return ReportFormat::Html;
  return endsWithIgnoringCase(path, ".md") ? std::optional(ReportFormat::Markdown) : std::nullopt;
}

std::string reportOnSeveral(const std::vector<ReportEntry>& entries, ReportFormat format, Translator translate) {
  const auto say = [&](const Message& message) { return message.render(translate); };
  const std::string title = say(SL_TEXT("tables", "Verdicts"));
  const std::unique_ptr<Markup> markup = format == ReportFormat::Html ? Markup::html(title) : Markup::markdown();
  Markup::Rows rows{{say(SL_TEXT("cli", "Model")), say(SL_TEXT("cli", "Verdict")), say(SL_TEXT("cli", "Findings"))}};
  for (const ReportEntry& entry : entries)
    rows.push_back({entry.path, say(entry.verdict), entry.findings.empty() ? "" : say(Report{entry.findings}.tally())});
  markup->heading(1, title);
  markup->table(rows);
  for (const ReportEntry& entry : entries) {
    if (!entry.findings.empty()) markup->heading(2, entry.path);
    for (const Finding& finding : entry.findings) describeFinding(*markup, 3, finding, translate);
  }
  markup->paragraph({}, say({SL_TEXT("report", "Written by Savelens %1."), SAVELENS_VERSION}));
  return markup->finish();
}

std::string bugReport(const Model& model, const Report& report, bool valuesWereRead, ReportFormat format,
                      Translator translate) {
  const std::unique_ptr<Markup> markup = format == ReportFormat::Html ? Markup::html(model.title) : Markup::markdown();
  Reporter(*markup, model, translate).write(report, valuesWereRead);
  return markup->finish();
}

}  // namespace savelens
