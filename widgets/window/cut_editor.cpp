#include "widgets/window/cut_editor.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStandardItemModel>
#include <QTableView>

#include "widgets/common/controls.h"
#include "widgets/common/table_view.h"
#include "widgets/common/text.h"

namespace savelens {
namespace {

enum Column : uint8_t { SideColumn, NodeColumn, KeyColumn };
constexpr int kSideRole = Qt::UserRole;
constexpr int kFoundRole = Qt::UserRole + 1;

QWidget* flush(QWidget* row) {
  row->layout()->setContentsMargins(0, 4, 0, 0);
  return row;
}

}  // namespace

CutEditor::CutEditor(Document& document)
    : m_snapshot(document.snapshot()),
      m_source(document.cut().source),
      m_format(new QComboBox),
      m_name(new QLineEdit(shown(document.cut().signatureName))),
      m_clearDevices(new QCheckBox(translated(SL_TEXT("cli", "Clear all devices")))),
      m_rows(new QStandardItemModel(0, 3, this)),
      m_table(plainTable("ends", translated(SL_TEXT("export", "Inputs and outputs")), m_rows)) {
  m_rows->setHorizontalHeaderLabels(
      {{}, translated(SL_TEXT("details", "Node")), translated(SL_TEXT("export", "Key or value"))});
  m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  m_table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed |
                           QAbstractItemView::SelectedClicked);
  m_table->setFixedHeight(5 * m_table->verticalHeader()->defaultSectionSize() + 8);
  stretchColumns(m_table, {NodeColumn, KeyColumn});
  stack(this, {choicesRow(), m_table, buttonRow()});
  for (const auto& [side, ends] :
       {std::pair(Side::Input, &document.cut().inputs), std::pair(Side::Output, &document.cut().outputs)}) {
    for (const CutRequest::End& end : *ends) addRow(side, end);
    if (!ends->empty()) m_chosen.insert(side);
  }
  connect(m_rows, &QStandardItemModel::itemChanged, this, [this](const QStandardItem* item) { touch(item->row()); });
  connect(&m_job, &Job::failed, &document, &Document::failed);
  findEnds();
}

QWidget* CutEditor::choicesRow() {
  m_format->setObjectName("cutFormat");
  m_format->setAccessibleName(translated(SL_TEXT("export", "Format")));
  m_format->addItems({translated(kSavedModelFormat.title), translated(SL_TEXT("export", "Frozen graph"))});
  auto* source = new QComboBox;
  source->setObjectName("cutSource");
  source->setAccessibleName(translated(SL_TEXT("export", "The signature to follow")));
  source->setToolTip(source->accessibleName());
  const Model& model = *m_snapshot->model;
  const NetworkSource own = m_source.value_or(networkOf(model));
  const Graph& graph = model.graphs[own.body.graph];
  m_sources = signaturesBeside(model, own);
  for (const NetworkSource& one : m_sources) {
    source->addItem(translated({SL_TEXT("export", "from %1"), graph.signatures[one.signature].name}));
    if (one == own) source->setCurrentIndex(source->count() - 1);
  }
  QLabel* label = plainLabel(translated(SL_TEXT("details", "Signature")));
  label->setBuddy(m_name);
  m_name->setObjectName("cutName");
  m_clearDevices->setObjectName("cutDevices");
  // A copy for another machine is no use with this one's devices.
  m_clearDevices->setChecked(true);
  connect(m_format, &QComboBox::currentIndexChanged, this, [this, label](int index) {
    for (QWidget* part : std::initializer_list<QWidget*>{label, m_name}) part->setEnabled(index == 0);
    emit changed();
  });
  connect(source, &QComboBox::activated, this, [this](int index) {
    m_source = m_sources[index];
    m_chosen.clear();
    m_rows->setRowCount(0);
    findEnds();
    emit changed();
  });
  connect(m_name, &QLineEdit::textChanged, this, &CutEditor::changed);
  connect(m_clearDevices, &QCheckBox::toggled, this, &CutEditor::changed);
  QWidget* row = flush(strip({m_format, source, label, m_name, m_clearDevices}));
  source->setVisible(m_sources.size() > 1);
  return row;
}

QWidget* CutEditor::buttonRow() {
  const auto adding = [this](Text title, const char* name, Side side) {
    QPushButton* button = pushButton(translated(title), name, "small");
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this, side] {
      // A late result would replace or move the row that is being typed.
      m_job.abandon();
      addRow(side, {});
      m_table->setCurrentIndex(m_rows->index(m_rows->rowCount() - 1, NodeColumn));
      m_table->edit(m_table->currentIndex());
    });
    return button;
  };
  QPushButton* remove = pushButton(translated(SL_TEXT("export", "Remove")), "removeEnd", "small");
  remove->setAutoDefault(false);
  connect(remove, &QPushButton::clicked, this, [this] {
    const int row = m_table->currentIndex().row();
    if (row < 0) return;
    m_chosen.insert(static_cast<Side>(m_rows->item(row)->data(kSideRole).toInt()));
    m_rows->removeRow(row);
    findEnds();
    emit changed();
  });
  return flush(
      strip({adding(SL_TEXT("export", "Add an input"), "addInput", Side::Input),
             adding(SL_TEXT("export", "Add an output"), "addOutput", Side::Output),
             adding(SL_TEXT("export", "Give an input a value"), "addConstant", Side::Constant), remove, nullptr}));
}

void CutEditor::addRow(Side side, const CutRequest::End& end) {
  constexpr std::array kTitles{SL_TEXT("summary", "Input"), SL_TEXT("summary", "Output"),
                               SL_TEXT("details", "Constant")};
  auto* title = new QStandardItem(translated(kTitles.at(static_cast<size_t>(side))));
  title->setEditable(false);
  title->setData(static_cast<int>(side), kSideRole);
  title->setData(static_cast<int>(m_found.size()), kFoundRole);
  m_found.push_back(end);
  m_rows->appendRow(
      {title, new QStandardItem(shown(end.name)), new QStandardItem(shown(end.key.empty() ? end.name : end.key))});
}

void CutEditor::touch(int row) {
  m_chosen.insert(static_cast<Side>(m_rows->item(row)->data(kSideRole).toInt()));
  findEnds();
  emit changed();
}

void CutEditor::findEnds() {
  m_job.start([snapshot = m_snapshot, cut = request()](Progress&) { return outlineCut(*snapshot->model, cut); },
              [this](const CutOutline& outline) {
                for (const auto& [side, ends] :
                     {std::pair(Side::Input, &outline.inputs), std::pair(Side::Output, &outline.outputs)}) {
                  if (m_chosen.contains(side)) continue;
                  for (int row = m_rows->rowCount(); row-- > 0;)
                    if (m_rows->item(row)->data(kSideRole).toInt() == static_cast<int>(side)) m_rows->removeRow(row);
                  for (const CutRequest::End& end : *ends) addRow(side, end);
                }
                m_rows->setSortRole(kSideRole);
                m_rows->sort(SideColumn);
              });
}

CutRequest CutEditor::request() const {
  CutRequest cut{.format = m_format->currentIndex() == 0 ? &kSavedModelFormat : &kGraphDefFormat,
                 .source = m_source,
                 .signatureName = m_name->text().trimmed().toStdString(),
                 .clearsDevices = m_clearDevices->isChecked()};
  for (int row = 0; row < m_rows->rowCount(); ++row) {
    const auto side = static_cast<Side>(m_rows->item(row)->data(kSideRole).toInt());
    const CutRequest::End& found = m_found[m_rows->item(row)->data(kFoundRole).toInt()];
    const QString name = m_rows->item(row, NodeColumn)->text().trimmed();
    if (name.isEmpty() || !m_chosen.contains(side)) continue;
    CutRequest::End end = name == shown(found.name) ? found : CutRequest::End{name.toStdString()};
    end.key = m_rows->item(row, KeyColumn)->text().trimmed().toStdString();
    if (side == Side::Constant)
      cut.settings[end.name] = end.key;
    else
      (side == Side::Input ? cut.inputs : cut.outputs).push_back(std::move(end));
  }
  std::erase_if(cut.inputs, [&](const CutRequest::End& input) { return cut.settings.contains(input.name); });
  return cut;
}

}  // namespace savelens
