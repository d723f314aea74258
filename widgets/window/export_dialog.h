#pragma once

#include <QDialog>

#include "core/api/export.h"
#include "widgets/document/document.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace savelens {

class CutEditor;
class KeyEditor;
class SignatureEditor;
class SheetView;

/// Previews the repairs or the cut, writes the copy, and shows what checking that copy found.
class ExportDialog : public QDialog {
 public:
  enum class Purpose : uint8_t { Repair, Deploy, Resume };

  /// It deletes itself when it closes. `askedFor` is the finding whose repair the user has asked to see,
  /// and `step` the one to resume from.
  ExportDialog(Document& document, Purpose purpose, std::optional<size_t> askedFor, QWidget* parent,
               std::string step = {});

  /// While the copy is being written or checked, this stops that and leaves the dialog open.
  void reject() override;

 private:
  struct Choice {
    std::vector<const Finding*> findings;
    QCheckBox* box = nullptr;
  };

  QWidget* repairChoices(std::optional<size_t> askedFor);
  QWidget* cutChoices();
  QWidget* targetRow();
  QWidget* buttonRow();
  [[nodiscard]] std::string target() const;
  void browse();
  [[nodiscard]] RepairChoices choices() const;
  void replan();
  void refresh();
  void write();
  void finish(const ExportResult& result);
  void checkCopy(const std::string& python);

  Document& m_document;
  SnapshotPtr m_snapshot;
  std::string m_step;
  const char* m_ending;  ///< Of the folder that is proposed.
  std::vector<Choice> m_choices;
  std::shared_ptr<const Plan> m_plan;  ///< Null while it is being made.
  Job m_planning;
  Job m_writing;
  Job m_checking;
  ExportResult m_result;
  std::string m_written;  ///< The path that opens the copy, once there is one.
  QWidget* m_choicesPart = nullptr;
  QWidget* m_targetPart = nullptr;
  QCheckBox* m_clearDevices = nullptr;
  QCheckBox* m_convert = nullptr;
  CutEditor* m_cut = nullptr;  ///< Only for deployment, and then in place of the repairs and the keys.
  SignatureEditor* m_signatures = nullptr;
  KeyEditor* m_keys;
  SheetView* m_sheet;
  QLineEdit* m_target;
  QLabel* m_problem;
  QWidget* m_progress;
  QPushButton* m_check;
  QPushButton* m_close;
  QPushButton* m_proceed;
};

}  // namespace savelens
