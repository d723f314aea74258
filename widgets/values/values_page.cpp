#include "widgets/values/values_page.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

#include "core/analysis/matching/key_roles.h"
#include "core/analysis/values/distribution.h"
#include "core/base/quantities.h"
#include "widgets/common/controls.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/table_view.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"
#include "widgets/document/part_names.h"
#include "widgets/document/tensor_export.h"
#include "widgets/values/cells.h"
#include "widgets/values/value_charts.h"

namespace savelens {
namespace {

/// One with a fault, or else the first matrix that is no optimizer's.
TensorId firstWorthSeeing(const Snapshot& snapshot) {
  const std::vector<TensorId>& tensors = snapshot.outline->tensors;
  const auto found = std::ranges::max_element(tensors, {}, [&](TensorId id) {
    const Tensor& tensor = snapshot.model->tensors[id];
    return std::tuple(snapshot.scan && (*snapshot.scan)[id].numbers.nan > 0, tensor.shape.dims.size() > 1,
                      tensor.name.find(kSlotMark) == std::string_view::npos, tensor.dtype != DType::String);
  });
  // The page is offered only for a model that has some tensor, if only inside a function.
  return found != tensors.end() ? *found : 0;
}

Message obstacleTo(const Model& model, const Tensor& tensor) {
  if (tensor.shape.elements() == 0) return SL_TEXT("values", "The tensor is empty.");
  if (tensor.shape.elements() == kTooLarge || tensor.shape.unknownRank)
    return SL_TEXT("values", "The tensor's shape is invalid.");
  if (!isAvailable(model, tensor))
    return SL_TEXT("values", "The file that holds these values is missing, or too short.");
  if (describe(tensor.dtype).width == 0 && tensor.dtype != DType::String)
    return {SL_TEXT("values", "A tensor of the type %1 has no values to show."), dtypeName(tensor.dtype)};
  return {};
}

}  // namespace

ValuesPage::ValuesPage(Document& document)
    : m_document(document),
      m_name(new ElidedLabel(Qt::ElideMiddle)),
      m_type(new ElidedLabel),
      m_slice(new QLineEdit),
      m_previous(iconButton("back", translated(SL_TEXT("values", "Previous slice")), "previousSlice")),
      m_next(iconButton("forward", translated(SL_TEXT("values", "Next slice")), "nextSlice")),
      m_remark(new ElidedLabel),
      m_firstNan(pushButton(translated(SL_TEXT("values", "Go to first NaN")), "firstNan")),
      m_firstInfinity(pushButton(translated(SL_TEXT("values", "Go to first ∞")), "firstInfinity")),
      m_table(plainTable("values", translated(SL_TEXT("tables", "Values")), &m_model)),
      m_notice(plainLabel({}, "faint")),
      m_charts(new ValueCharts(document)) {
  QPushButton* copying =
      iconButton("copy", translated(SL_TEXT("values", "Copy the selected cells, or this slice")), "copyValues");
  QPushButton* exporting =
      iconButton("export", translated(SL_TEXT("values", "Export as .npy, .npz or .safetensors")), "exportValues");
  m_name->setObjectName("tensorName");
  m_remark->setObjectName("sliceRemark");
  m_notice->setObjectName("valuesNotice");
  m_notice->setAlignment(Qt::AlignCenter);
  m_notice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
  setLook(m_name, "strong");
  setLook(m_type, "faint");
  setLook(m_remark, "faint");
  m_slice->setObjectName("slice");
  m_slice->setAccessibleName(translated(SL_TEXT("values", "Slice, as in NumPy")));
  m_slice->setToolTip(m_slice->accessibleName());
  m_slice->setFont(codeFont());
  m_slice->setFixedWidth(170);
  setUpTable();
  QWidget* slicing = strip({m_slice, m_previous, m_next, m_remark, nullptr, m_firstNan, m_firstInfinity});
  slicing->layout()->setContentsMargins(16, 0, 16, 6);
  stack(this, {strip({m_name, m_type, nullptr, copying, exporting}), slicing, m_table, m_notice, m_charts});
  for (const Job* job : std::initializer_list<const Job*>{&m_model.job(), &m_copying})
    connect(job, &Job::failed, &document, &Document::failed);
  connect(m_slice, &QLineEdit::textEdited, this, &ValuesPage::takeSliceText);
  connect(m_previous, &QPushButton::clicked, this, [this] { showSlice(m_model.slice().stepped(-1)); });
  connect(m_next, &QPushButton::clicked, this, [this] { showSlice(m_model.slice().stepped(1)); });
  connect(m_firstNan, &QPushButton::clicked, this, [this] { goTo(m_charts->distribution().firstNans.front()); });
  connect(m_firstInfinity, &QPushButton::clicked, this,
          [this] { goTo(m_charts->distribution().firstInfinities.front()); });
  connect(copying, &QPushButton::clicked, this, &ValuesPage::copy);
  connect(exporting, &QPushButton::clicked, this,
          [this] { exportTensors(this, m_document, {Part::Kind::Tensor, m_tensor}); });
  connect(m_charts, &ValueCharts::distributionChanged, this, &ValuesPage::takeDistribution);
  connect(m_charts, &ValueCharts::placeWanted, this, &ValuesPage::goTo);
  connect(&document, &Document::modelChanged, this, [this] { showTensor(kNone); });
  connect(&document, &Document::selectionChanged, this, &ValuesPage::followSelection);
}

void ValuesPage::setUpTable() {
  m_table->setShowGrid(true);
  m_table->setTextElideMode(Qt::ElideRight);
  m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
  m_table->setSelectionMode(QAbstractItemView::ContiguousSelection);
  m_table->verticalHeader()->show();
  m_table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
  // A header that marks the selection asks about every cell of its row.
  for (QHeaderView* header : {m_table->verticalHeader(), m_table->horizontalHeader()}) {
    header->setSectionsClickable(false);
    header->setSelectionModel(new QItemSelectionModel(&m_model, header));
  }
  m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
  m_table->addAction(translated(SL_TEXT("menu", "&Copy")), QKeySequence::Copy, this, &ValuesPage::copy)
      ->setShortcutContext(Qt::WidgetShortcut);
  setFocusProxy(m_table);
}

void ValuesPage::showEvent(QShowEvent* /*event*/) {
  followSelection();
}

void ValuesPage::followSelection() {
  const SnapshotPtr& snapshot = m_document.snapshot();
  if (!snapshot || !isVisible() || snapshot->model->tensors.empty()) return;
  TensorId tensor = snapshot->tensorOf(m_document.selection().part);
  if (tensor == kNone) tensor = m_tensor != kNone ? m_tensor : firstWorthSeeing(*snapshot);
  if (tensor != m_tensor) return showTensor(tensor);
  if (m_model.rowCount({}) > 0) m_charts->show(snapshot, m_tensor, m_model.slice().plane);
}

void ValuesPage::showTensor(TensorId tensor) {
  m_tensor = tensor;
  m_copying.abandon();
  m_model.show(nullptr, kNone, {});
  m_charts->clear();
  if (tensor == kNone) return;
  const Snapshot& snapshot = *m_document.snapshot();
  const Tensor& own = snapshot.model->tensors[tensor];
  m_name->setText(nameOf(snapshot, {Part::Kind::Tensor, tensor}));
  m_type->setText(shown(typeText(own.dtype, own.shape)) + " · " + bytesText(own.bytes));
  m_notice->setText(translated(obstacleTo(*snapshot.model, own)));
  const bool canShow = m_notice->text().isEmpty();
  m_notice->setVisible(!canShow);
  m_table->setVisible(canShow);
  m_slice->parentWidget()->setVisible(canShow && !own.shape.dims.empty());
  const bool isWide = own.dtype == DType::String || describe(own.dtype).kind == ValueKind::Complex;
  m_table->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance("-0.000000000000") *
                                                     (isWide ? 2 : 1));
  m_table->horizontalHeader()->setStretchLastSection(own.dtype == DType::String);
  if (canShow) showSlice({Plane::of(own.shape)});
}

void ValuesPage::showSlice(const Slice& slice) {
  const Snapshot& snapshot = *m_document.snapshot();
  if (m_model.rowCount({}) == 0 || slice != m_model.slice()) m_model.show(snapshot.model, m_tensor, slice);
  if (!m_slice->isModified()) m_slice->setText(slice.text());
  m_slice->setModified(false);
  m_previous->setEnabled(slice.stepped(-1) != slice);
  m_next->setEnabled(slice.stepped(1) != slice);
  for (QPushButton* button : {m_previous, m_next}) button->setVisible(m_previous->isEnabled() || m_next->isEnabled());
  const bool isPaged = slice.rows() < slice.plane.rows() || slice.columns() < slice.plane.columns();
  m_remark->setText(isPaged
                        ? translated({SL_TEXT("values", "At most %1 entries per axis at a time"), Slice::kPageLength})
                        : QString());
  m_table->horizontalHeader()->setVisible(slice.plane.columnAxis != kNone);
  m_table->verticalHeader()->setFixedWidth(
      fontMetrics().horizontalAdvance(QString::number(slice.firstRow + slice.rows())) + 32);
  m_charts->show(m_document.snapshot(), m_tensor, slice.plane);
}

void ValuesPage::takeSliceText() {
  Message problem;
  if (const std::optional<Slice> slice =
          Slice::parse(m_slice->text(), m_document.snapshot()->model->tensors[m_tensor].shape, problem))
    return showSlice(*slice);
  m_slice->setModified(false);
  m_remark->setText(translated(problem));
}

void ValuesPage::takeDistribution() {
  m_firstNan->setVisible(!m_charts->distribution().firstNans.empty());
  m_firstInfinity->setVisible(!m_charts->distribution().firstInfinities.empty());
}

void ValuesPage::goTo(uint64_t place) {
  const Slice slice = m_model.slice().around(place);
  showSlice(slice);
  const std::vector<uint64_t> index = slice.plane.indexOf(place);
  const auto along = [&](uint32_t axis, uint64_t first) {
    return axis != kNone ? static_cast<int>(index[axis] - first) : 0;
  };
  const QModelIndex cell =
      m_model.index(along(slice.plane.rowAxis, slice.firstRow), along(slice.plane.columnAxis, slice.firstColumn));
  m_table->selectionModel()->setCurrentIndex(cell, QItemSelectionModel::ClearAndSelect);
  m_table->scrollTo(cell, QAbstractItemView::PositionAtCenter);
  m_table->setFocus();
}

void ValuesPage::copy() {
  const bool isText = m_tensor != kNone && m_document.snapshot()->model->tensors[m_tensor].dtype == DType::String;
  const int64_t mostCells = isText ? 50'000 : 1'000'000;
  QRect cells;
  for (const QItemSelectionRange& range : m_table->selectionModel()->selection())
    cells |= QRect(range.left(), range.top(), range.width(), range.height());
  if (cells.isEmpty()) cells = {0, 0, m_model.columnCount({}), m_model.rowCount({})};
  if (cells.isEmpty()) return;
  const int64_t count = int64_t{cells.width()} * cells.height();
  if (count > mostCells)
    return m_remark->setText(
        translated({SL_TEXT("values", "At most %1 cells can be copied. Export them instead."), mostCells}));
  m_copying.start([model = m_document.snapshot()->model, tensor = m_tensor, slice = m_model.slice(),
                   cells](Progress& progress) { return cellsAsText(*model, tensor, slice, cells, progress); },
                  [this, count](const QString& text) {
                    QGuiApplication::clipboard()->setText(text);
                    m_remark->setText(translated(
                        counted(count, SL_TEXT("values", "Copied %1 value"), SL_TEXT("values", "Copied %1 values"))));
                  });
}

}  // namespace savelens
