#include "core/analysis/device_load.h"
#include "widgets/common/text.h"
#include "widgets/document/part_names.h"
#include "widgets/sheets/describe.h"
#include "widgets/sheets/pages.h"

namespace savelens {
namespace {

void listShares(Sheet& sheet, const DeviceLoad& load) {
  sheet.header(translated(SL_TEXT("devices", "Node placement")),
               {translated(SL_TEXT("devices", "Nodes")), translated(SL_TEXT("devices", "Variables")),
                translated(SL_TEXT("devices", "Their size"))});
  for (const auto& [device, share] : load.shares)
    sheet.row(placeText(device), {countText(share.nodes), countText(share.variables), bytesText(share.variableBytes)});
}

QString sizeText(const DeviceLoad::Transfer& transfer) {
  if (transfer.ofUnknownSize == transfer.tensors) return translated(SL_TEXT("devices", "not recorded"));
  return transfer.ofUnknownSize == 0
             ? bytesText(transfer.bytes)
             : translated({SL_TEXT("devices", "over %1"), bytesText(transfer.bytes).toStdString()});
}

void listTransfers(Sheet& sheet, const DeviceLoad& load) {
  if (load.transfers.empty()) {
    sheet.section(translated(SL_TEXT("devices", "Transfers")));
    sheet.subtitle(translated(SL_TEXT("devices", "No tensor goes from one device to another.")));
    return;
  }
  sheet.header(translated(SL_TEXT("devices", "Transfers, if every node runs")),
               {translated(SL_TEXT("devices", "Tensors")), translated(SL_TEXT("devices", "Their size"))});
  size_t rows = 0;
  for (const auto& [ends, transfer] : load.transfers)
    if (++rows <= Sheet::kMaxRows)
      sheet.row(placeText(ends.first) + " → " + placeText(ends.second),
                {countText(transfer.tensors), sizeText(transfer)});
  sheet.more(rows);
}

void listRequests(Sheet& sheet, const Snapshot& snapshot, uint32_t graph) {
  const std::vector<Outline::Device>& devices = snapshot.outline->graphs[graph].devices;
  sheet.header(translated(SL_TEXT("devices", "Requested devices, including functions")),
               {translated(SL_TEXT("devices", "Nodes"))});
  for (uint32_t i = 0; i < std::min(devices.size(), Sheet::kMaxRows); ++i) {
    const Part part{Part::Kind::Device, i, {graph}};
    sheet.row({nameOf(snapshot, part), part}, {countText(devices[i].nodes)});
  }
  sheet.more(devices.size());
}

}  // namespace

Sheet devicesSheet(const Snapshot& snapshot) {
  const Model& model = *snapshot.model;
  Sheet sheet;
  for (uint32_t graph = 0; graph < model.graphs.size(); ++graph) {
    sheet.title(model.graphs.size() == 1 ? translated(SL_TEXT("devices", "Devices"))
                                         : nameOf(snapshot, Part::of(BodyId{graph})));
    if (model.graphs[graph].complete) {
      sheet.subtitle(
          translated({SL_TEXT("devices", "The top level, as placed by %1."), snapshot.report.target.describe()}));
      const DeviceLoad load = deviceLoad(model, *snapshot.analysis, graph);
      listShares(sheet, load);
      listTransfers(sheet, load);
    } else {
      sheet.subtitle(translated(SL_TEXT("devices", "The graph is incomplete, so it cannot be placed.")));
    }
    listRequests(sheet, snapshot, graph);
  }
  listFindingsOf(sheet, snapshot, Category::Placement);
  return sheet;
}

}  // namespace savelens
