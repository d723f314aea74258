#include "widgets/bytes/bytes_page.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>

#include "core/base/text_encoding.h"
#include "core/platform/path.h"
#include "core/storage/file_system.h"
#include "widgets/bytes/bytes_sheet.h"
#include "widgets/bytes/hex_view.h"
#include "widgets/bytes/text_view.h"
#include "widgets/common/controls.h"
#include "widgets/common/legend.h"
#include "widgets/common/text.h"
#include "widgets/sheets/sheet_view.h"

namespace savelens {
namespace {

constexpr int kLeastSheetWidth = 230;

struct OpenedFile {
  SourcePtr source;  ///< Null if it cannot be read.
  std::optional<TextExcerpt> text;
};

OpenedFile openFile(const Model& model, FileId id, uint64_t line, const Progress& progress) {
  constexpr uint64_t kHeadBytes = 4096;
  const ModelFile& file = model.files[id];
  // What is of no use to the model, such as a web page in its place, is worth seeing all the same.
  const SourcePtr source =
      file.content ? file.content : model.fileSystem->open(joinPath(model.folder, file.name)).value_or(nullptr);
  const std::optional<ParseFault> fault = faultIn(model, id);
  const bool mayBeText = !file.content || file.role == FileRole::State || file.role == FileRole::Asset;
  const bool isText = fault ? fault->line > 0
                            : file.isText || (source && mayBeText && looksLikeText(source->readRange({0, kHeadBytes})));
  if (!source || !isText) return {source};
  return {source, line > 0 || !fault ? excerptAround(*source, line, 0, progress)
                                     : excerptAround(*source, fault->line, fault->column, progress)};
}

/// A damaged one, or else the graph, whose fields can be told.
FileId firstWorthSeeing(const Model& model) {
  const auto best = std::ranges::max_element(model.files, {}, [&](const ModelFile& file) {
    return std::tuple(file.present,
                      file.present && faultIn(model, static_cast<FileId>(&file - model.files.data())).has_value(),
                      file.role == FileRole::Graph);
  });
  return static_cast<FileId>(best - model.files.begin());
}

}  // namespace

BytesPage::BytesPage(Document& document)
    : m_document(document),
      m_files(new QComboBox),
      m_offset(new QLineEdit),
      m_legend(new Legend),
      m_hex(new HexView),
      m_text(new TextView),
      m_sheet(new SheetView(document)) {
  m_files->setObjectName("files");
  m_files->setAccessibleName(translated(SL_TEXT("bytes", "File")));
  m_files->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  m_files->setMinimumContentsLength(34);
  m_offset->setObjectName("offset");
  m_offset->setPlaceholderText(translated(SL_TEXT("bytes", "Go to byte")));
  m_offset->setAccessibleName(m_offset->placeholderText());
  m_offset->setFixedWidth(120);
  m_sheet->setObjectName("fields");
  m_sheet->setMinimumWidth(kLeastSheetWidth);
  m_text->hide();
  auto* views = new QFrame;
  setLook(views, "divided");
  QBoxLayout* layout = stack(views, {m_hex, m_text, m_sheet});
  layout->setDirection(QBoxLayout::LeftToRight);
  for (const auto& [index, stretch] : {std::pair(0, 100), std::pair(1, 2), std::pair(2, 1)})
    layout->setStretch(index, stretch);
  stack(this, {strip({m_files, m_offset, nullptr, m_legend}), views});
  for (const Job* job : std::initializer_list<const Job*>{&m_opening, &m_describing, &m_hex->job()})
    connect(job, &Job::failed, &document, &Document::failed);
  connect(m_files, &QComboBox::activated, this,
          [this] { m_document.select({Part::Kind::File, m_files->currentData().toUInt()}, Document::Reveal::No); });
  connect(m_offset, &QLineEdit::returnPressed, this, &BytesPage::goToTyped);
  connect(m_hex, &HexView::cursorMoved, this, &BytesPage::describe);
  connect(&document, &Document::modelChanged, this, &BytesPage::takeModel);
  connect(&document, &Document::selectionChanged, this, &BytesPage::followSelection);
}

void BytesPage::takeModel() {
  m_opening.abandon();
  m_describing.abandon();
  m_place = {};
  m_hex->setSource(nullptr, {});
  m_text->clear();
  m_sheet->setSheet({});
  m_files->clear();
  const SnapshotPtr& snapshot = m_document.snapshot();
  for (FileId id = 0; snapshot && id < snapshot->model->files.size(); ++id)
    if (snapshot->model->files[id].present) m_files->addItem(shown(snapshot->model->files[id].name), id);
}

void BytesPage::showEvent(QShowEvent* /*event*/) {
  followSelection();
}

void BytesPage::resizeEvent(QResizeEvent* /*event*/) {
  m_hex->fitInto(width() - kLeastSheetWidth);
}

BytesPage::Place BytesPage::placeOfSelection() const {
  const Model& model = *m_document.snapshot()->model;
  const Part& part = m_document.selection().part;
  Place place;
  if (part.kind == Part::Kind::File) place = {part.id};
  if (part.kind == Part::Kind::Node) place = {model.graphs[part.body.graph].file, model.node(part.node()).field.offset};
  if (part.kind == Part::Kind::Tensor && !model.tensors[part.id].pieces.empty())
    place = {model.tensors[part.id].pieces.front().file, model.tensors[part.id].pieces.front().range.offset};
  if (place.file == kNone || !model.files[place.file].present) return {};
  // Such offsets are into a message that was converted, and not into the file.
  return model.files[place.file].wire || !model.format->isNative ? Place{place.file} : place;
}

void BytesPage::followSelection() {
  if (!isVisible() || m_files->count() == 0) return;
  Place place = placeOfSelection();
  if (place.file == kNone)
    place = m_place.file != kNone ? m_place : Place{firstWorthSeeing(*m_document.snapshot()->model)};
  if (std::exchange(m_theme, &theme()) != &theme() || place != m_place) open(place);
}

void BytesPage::open(Place place, uint64_t line) {
  m_place = place;
  m_describing.abandon();
  m_files->setCurrentIndex(m_files->findData(place.file));
  const ModelPtr model = m_document.snapshot()->model;
  const std::optional<ParseFault> fault = faultIn(*model, place.file);
  m_legend->setEntries(
      !fault ? std::vector<LegendEntry>()
             : std::vector<LegendEntry>{{translated(SL_TEXT("bytes", "readable")), Hue::Good},
                                        {translated(SL_TEXT("bytes", "from the damage onward")), Hue::Error}});
  m_opening.start([=](Progress& progress) { return openFile(*model, place.file, line, progress); },
                  [=, this](const OpenedFile& file) {
                    m_text->setVisible(file.text.has_value());
                    m_hex->setVisible(!file.text);
                    m_offset->setPlaceholderText(
                        translated(file.text ? SL_TEXT("bytes", "Go to line") : SL_TEXT("bytes", "Go to byte")));
                    m_sheet->setVisible(!file.text || fault || model->files[place.file].contentIsCorrected);
                    m_hex->parentWidget()->layout()->activate();
                    m_hex->setSource(file.text ? nullptr : file.source,
                                     fault ? std::optional(fault->offset) : std::nullopt);
                    if (!file.text) return m_hex->setCursorAt(place.offset.value_or(fault ? fault->offset : 0), true);
                    m_text->setExcerpt(*file.text, line > 0 ? std::nullopt : fault);
                    if (line > 0) m_text->showRow(static_cast<int>(line - file.text->firstLine));
                    m_sheet->setSheet(bytesSheet(*model, place.file, std::nullopt, {}));
                  });
}

void BytesPage::describe(uint64_t cursor) {
  if (m_place.file == kNone) return;
  m_describing.start(
      [model = m_document.snapshot()->model, file = m_place.file, cursor](Progress&) {
        const ModelFile& own = model->files[file];
        const bool isMessage = own.message != nullptr && own.content && !own.isText;
        const std::vector<PathStep> path =
            isMessage ? fieldsAt(*own.content, *own.message, cursor) : std::vector<PathStep>();
        return std::pair(bytesSheet(*model, file, cursor, path), path.empty() ? ByteRange() : path.back().range);
      },
      [this](std::pair<Sheet, ByteRange> result) {
        m_sheet->setSheet(std::move(result.first));
        m_hex->setField(result.second);
      });
}

void BytesPage::goToTyped() {
  const QString text = m_offset->text().simplified().remove(' ').remove(',');
  bool isNumber = false;
  const qulonglong offset = text.toULongLong(&isNumber, text.startsWith("0x", Qt::CaseInsensitive) ? 16 : 10);
  if (!isNumber) return m_offset->selectAll();
  if (m_text->isVisible()) return open(m_place, offset);
  m_hex->setCursorAt(offset, true);
  m_hex->setFocus();
}

}  // namespace savelens
