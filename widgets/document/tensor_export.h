#pragma once

#include "core/edit/extract/extract.h"
#include "widgets/document/document.h"

namespace savelens {

/// Asks where, and writes the tensors as .npy, .npz or .safetensors.
void exportTensors(QWidget* parent, const Document& document, const Part& part, ArrayNaming naming = ArrayNaming::Keys);

}  // namespace savelens
