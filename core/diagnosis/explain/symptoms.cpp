#include "core/diagnosis/explain/symptoms.h"

#include <algorithm>
#include <array>

#include "core/base/strings.h"
#include "core/diagnosis/rules/restore_words.h"
#include "core/diagnosis/rules/rules.h"

namespace savelens {
namespace {

using Hit = LogText::Hit;

constexpr std::string_view kWhileSaving =
    "saved_model/save.py|saved_model\\save.py|saved_model.save(|_build_meta_graph|_fill_meta_graph_def|as_graph_def";
constexpr Text kPassedTheLimit =
    SL_TEXT("explain",
            "The graph passed protobuf's limit of 2 GiB while it was being saved. Weights that a function closes over "
            "become constants, and a custom gradient stores them again. The save wrote nothing, so there is no file to "
            "open; an older export in that folder is still the old one.");
constexpr Text kShrinkTheGraph =
    SL_TEXT("explain",
            "Pass the weights as tf.Variable arguments, and do not close over them. If you need no gradients, save "
            "with tf.saved_model.SaveOptions(experimental_custom_gradients=False), or convert with jax2tf.convert(f, "
            "with_gradient=False).");

bool has(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

constexpr auto kMentionsGradients = [](const Hit&, const LogText& log) { return log.mentions("jax|gradient"); };
constexpr auto kEndsInDot = [](const Hit& hit, const LogText&) {
  return hit.path.ends_with("/.") || hit.path.ends_with("\\");
};
constexpr auto kEndsInIndex = [](const Hit& hit, const LogText&) { return hit.path.ends_with(".index"); };
constexpr auto kHasEnding = [](const Hit& hit, const LogText&) {
  return std::ranges::any_of(std::array{".h5", ".keras", ".hdf5", ".model"},
                             [&](const char* ending) { return endsWithIgnoringCase(hit.path, ending); });
};
constexpr auto kIsShard = [](const Hit& hit, const LogText&) { return has(hit.path, ".data-0"); };
constexpr auto kIsOfSavedModel = [](const Hit& hit, const LogText&) {
  return hit.path.empty() || hit.path.ends_with("variables");
};
constexpr auto kHasBrackets = [](const Hit& hit, const LogText&) { return has(hit.path, "["); };
constexpr auto kIsSaverOp = [](const Hit& hit, const LogText&) {
  return has(hit.name, "SaveV2") || has(hit.name, "RestoreV2") || hit.name.starts_with("save/");
};
constexpr auto kIsModelsKey = [](const Hit& hit, const LogText&) {
  return !has(hit.name, "_CHECKPOINTABLE") && !has(hit.name, " ");
};
constexpr auto kIsNoOptimizer = [](const Hit& hit, const LogText&) {
  return !has(hit.name, "optimizer") && !has(hit.name, "keras_api");
};

std::vector<Symptom> ofFiles() {
  return {
      {{"Dtype {name} not supported"},
       {&kSliceType},
       SL_TEXT("explain",
               "A tensor of the type %2 was saved in other slices than the restore asks for, as under "
               "MaxShardSizePolicy or with a partitioner. TensorFlow cannot join or cut that type. No value is lost."),
       {},
       "Restore|checkpoint|saved_model"},
      {{"No cast function available"},
       {&kUncastWeights},
       SL_TEXT("explain", "The file holds bfloat16 weights, which Keras writes into HDF5 and does not read back."),
       {},
       "keras|h5"},
      {{"Not allowed: H5 file with"},
       {&kLinkedWeights},
       SL_TEXT("explain", "A weight in the file is a link to another place, which Keras refuses to follow.")},
      {{"Failed to find any matching files for ram:{path}"},
       {&kRamPath},
       SL_TEXT(
           "explain",
           "Keras 2.10 or earlier pickled the model on Windows, under names with a backslash, so unpickling finds the "
           "graph but not the weights. No value is lost: open the pickle in Savelens, and export it as a SavedModel.")},
      {{"Error parsing message", "DecodeError"},
       {&kGradientBloat, &kOver2GiB},
       kPassedTheLimit,
       kShrinkTheGraph,
       kWhileSaving,
       kMentionsGradients},
      {{"Error parsing message", "DecodeError"},
       {&kOver2GiB, &kGradientBloat},
       kPassedTheLimit,
       kShrinkTheGraph,
       kWhileSaving},
      {{"GraphDef cannot be larger than 2GB", "exceeds maximum protobuf size of 2GB",
        "exceeded maximum protobuf size of 2GB", "tensor proto whose content is larger than 2GB",
        "A protocol message was rejected because it was too big"},
       {&kOver2GiB, &kGradientBloat, &kDuplicateConstants, &kNear2GiB},
       SL_TEXT("explain",
               "The graph is larger than protobuf's limit of 2 GiB, nearly always because weights or data are in it as "
               "constants.")},
      {{"Couldn't match files for checkpoint {path}", "Failed to find any matching files for {path}",
        "Unable to open table file {path}"},
       {&kBadStatePath},
       SL_TEXT("explain",
               "The “checkpoint” file names %1, which is a folder. Something saved with the folder itself as its "
               "prefix, so the files are called just .index and .data-…, and are hidden. No value is lost. It is not a "
               "matter of access to the bucket."),
       {},
       {},
       kEndsInDot},
      {{"Checksum does not match: stored {name} vs. calculated", "Checksum does not match"},
       {&kBadChecksum, &kTextModeDamage},
       SL_TEXT("explain",
               "A tensor's bytes are not those that were saved. With the checkpoint open, the stored number tells "
               "which tensor it is.")},
      {{"Read less bytes than requested", "Read fewer bytes than requested"},
       {&kTruncatedShard, &kLfsPointer, &kEmptyFile, &kHtmlPage},
       SL_TEXT("explain", "A .data file is shorter than the index says.")},
      {{"block checksum mismatch", "corrupted compressed block contents", "bad block contents",
        "Failed to find the saved tensor slices at the beginning"},
       {&kCorrupt, &kTextModeDamage},
       SL_TEXT("explain", "A block of the checkpoint's index is damaged.")},
      {{"file is too short to be an sstable"},
       {&kEmptyFile, &kTruncated, &kWrongPath},
       SL_TEXT("explain", "The file that was read as a checkpoint's index has next to no bytes.")},
      {{"Unable to open table file {path}: … not an sstable", "not an sstable"},
       {&kWrongPath, &kTruncated, &kLfsPointer, &kHtmlPage, &kTextModeDamage, &kCorrupt, &kUnknownFormat,
        &kOtherFramework},
       SL_TEXT("explain",
               "TensorFlow read a file as a checkpoint's index, and it is none. Most often the path was that of a "
               ".data, .meta or .h5 file, and not the prefix.")},
      {{"Unable to open table file {path}: … Is a directory", "Unable to open table file {path}: … Access is denied"},
       {&kWrongPath, &kBadStatePath},
       SL_TEXT("explain", "%1 is a folder, and TensorFlow took it for a checkpoint's prefix.")},
      {{"not found in checkpoint files {path}"},
       {&kWrongPath},
       SL_TEXT("explain",
               "The path ends in .index. TensorFlow then reads the index as a checkpoint of the old format, in which "
               "no tensor is found."),
       {},
       {},
       kEndsInIndex},
      {{"NotFoundError: {path}; No such file", "NOT_FOUND: {path}; No such file", "Not found: {path}; No such file",
        "Original error: {path}; No such file", "Failed to create/open: {path} :"},
       {&kMissingShard, &kRenamedFiles, &kInterruptedSave},
       SL_TEXT("explain", "The index is there, and %1 is not."),
       {},
       {},
       kIsShard},
      {{"Failed to rename: {path} to"},
       {&kInterruptedSave},
       SL_TEXT("explain",
               "The save could not give %1 its final name. On Windows, a program that syncs or scans the folder may "
               "have held it open.")},
      {{"Failed to find any matching files for {path}", "Could not open {path}",
        "The specified SavedModel has no variables"},
       {&kMissingVariables, &kMissingIndex, &kGlobCharacters, &kRenamedFiles, &kInterruptedSave},
       SL_TEXT("explain", "The SavedModel's graph was found, and its variables/variables.index was not."),
       {},
       {},
       kIsOfSavedModel},
      {{"Failed to find any matching files for {path}", "is not a valid checkpoint: {path}",
        "Couldn't match files for checkpoint {path}"},
       {&kGlobCharacters, &kMissingIndex},
       SL_TEXT("explain", "TensorFlow matches %1 as a pattern, and with its brackets that does not match itself."),
       {},
       {},
       kHasBrackets},
      {{"Couldn't match files for checkpoint {path}"},
       {&kStalePath, &kMissingIndex, &kInterruptedSave, &kGlobCharacters, &kBadStatePath},
       SL_TEXT("explain",
               "The “checkpoint” file names %1, and there is no such checkpoint. It holds an absolute path, so this "
               "happens when the folder is moved.")},
      {{"Failed to find any matching files for {path}", "The passed save_path is not a valid checkpoint: {path}",
        "Failed to get matching files on {path}:"},
       {&kWrongPath, &kFileNotFound, &kMissingIndex, &kInterruptedSave, &kStalePath, &kRenamedFiles, &kGlobCharacters,
        &kBadStatePath},
       SL_TEXT("explain", "No file is found by adding “.index” to %1.")},
      {{"Couldn't find 'checkpoint' file or checkpoints in given directory {path}",
        "Can't load save_path when it is None", "No checkpoint specified (save_path=None)",
        "Could not find trained model in model_dir", "Invalid checkpoint state loaded from {path}",
        "'NoneType' object has no attribute 'model_checkpoint_path'"},
       {&kMissingState, &kStalePath, &kBadStatePath, &kTextSyntax, &kEmptyFile, &kTextEncoding, &kFileNotFound},
       SL_TEXT("explain",
               "tf.train.latest_checkpoint found nothing. It goes by the text file called “checkpoint” alone.")},
      {{"NotFoundError: {path}; No such file", "FindFirstFile failed for: {path} :"},
       {&kStalePath, &kFileNotFound},
       SL_TEXT("explain",
               "TensorFlow looked for a checkpoint in %1, which is gone. The “checkpoint” file may still name the "
               "place where it was saved."),
       {},
       "checkpoint_exists|latest_checkpoint|get_checkpoint_state"},
      {{"NotFoundError: {path}; No such file", "NOT_FOUND: {path}; No such file", "Not found: {path}; No such file"},
       {&kMissingAsset},
       SL_TEXT("explain", "The model fills a table from %1, which is not there."),
       {},
       "InitializeTableFromTextFile|/assets/|lookup_table_init"},
      {{"SavedModel file does not exist at: {path}/{saved_model",
        "SavedModel file does not exist at: {path}\\{saved_model", "SavedModel file does not exist at",
        "Could not find SavedModel .pb or .pbtxt at supplied export directory path: {path}",
        "contains neither 'saved_model.pb' nor"},
       {&kWrongPath, &kMissingGraph, &kWrongExtension, &kFileNotFound, &kOtherFramework},
       SL_TEXT("explain",
               "There is no saved_model.pb right in the folder that was given. Most often that is the folder above or "
               "below the model's, a checkpoint, or an archive.")},
      {{"No versions of servable {name} found under base path {path}", "Could not find base path {path} for servable"},
       {&kWrongPath, &kFileNotFound},
       SL_TEXT("explain", "TensorFlow Serving wants the folder above the numbered versions, and finds none under %1."),
       SL_TEXT("explain",
               "Put the SavedModel in a folder that is a number, such as models/digits/1, and give models/digits as "
               "the base path.")},
      {{"MetaGraphDef associated with tags … available_tags: [set()]"},
       {&kWrongMessage, &kWrongTags},
       SL_TEXT("explain",
               "The one graph in saved_model.pb has no tags at all, as when a frozen graph is given that name.")},
      {{"MetaGraphDef associated with tags {name} could not be found",
        "Could not find meta graph def matching supplied tags",
        "Importing a SavedModel with tf.saved_model.load requires a tags= argument"},
       {&kWrongTags, &kWrongMessage, &kEmptyFile},
       SL_TEXT("explain",
               "No graph in saved_model.pb has the tags that were asked for. A frozen graph under that name has no "
               "tags at all.")},
      {{"KeyError: 'serving_default'", "Serving signature name: {name} not found in signature def",
        "Serving signature key {name} not found", "Could not find signature {name}",
        "Only support at least one signature key"},
       {&kNoSignature},
       SL_TEXT("explain", "The SavedModel has no signature of that name.")},
      {{"ParseError: 1:1 … Expected identifier or number", "can't decode byte 0xff in position 0",
        "can't decode byte 0xfe in position 0"},
       {&kTextEncoding, &kWrongExtension, &kTextSyntax},
       SL_TEXT("explain", "The text begins with a byte order mark, or is UTF-16."),
       {},
       "text_format|pbtxt|checkpoint|graph_def|GraphDef|tensorflow"},
      {{"ParseError: … has no field named {name}"},
       {&kWrongMessage, &kTextSyntax, &kHtmlPage, &kLfsPointer},
       SL_TEXT("explain", "The text has a field %2, which the message that it was read as does not.")},
      {{"text_format.ParseError", "Cannot parse file {path}: … Expected", "as text proto"},
       {&kTextSyntax, &kTextEncoding, &kWrongExtension, &kWrongMessage, &kLfsPointer, &kHtmlPage},
       SL_TEXT("explain", "A text protobuf does not parse.")},
      {{"UnicodeDecodeError: 'utf-8' codec can't decode byte"},
       {&kWrongExtension, &kTruncated, &kTextEncoding, &kWrongMessage, &kWrongPath, &kCorrupt, &kTextModeDamage},
       SL_TEXT("explain",
               "A binary file was read as text. TensorFlow also tries that when a .meta does not parse as binary."),
       {},
       "text_format|pbtxt|meta_graph|saved_model|graph_def|GraphDef|checkpoint"},
      {{"Truncated message"},
       {&kTruncated, &kWrongMessage, &kLfsPointer, &kHtmlPage, &kTextModeDamage, &kCorrupt},
       SL_TEXT("explain", "A protobuf file ends in the middle of a field.")},
      {{"Wrong wire type in tag", "Unexpected end-group tag", "Tag had invalid wire type"},
       {&kWrongMessage, &kTextModeDamage, &kWrongExtension, &kHtmlPage, &kLfsPointer, &kCorrupt, &kOtherFramework},
       SL_TEXT("explain", "The file is not the protobuf message that it was read as.")},
      {{"Cannot parse file {path}: Error parsing message", "Error parsing message with type 'tensorflow.SavedModel'",
        "Can't parse {path} as binary proto"},
       {&kTruncated, &kLfsPointer, &kHtmlPage, &kTextModeDamage, &kCorrupt, &kWrongExtension, &kWrongMessage,
        &kOver2GiB, &kUnknownFormat},
       SL_TEXT("explain", "The file does not parse. TensorFlow says the same for every kind of damage.")},
      {{"Error parsing message", "Invalid GraphDef", "Cannot parse file {path}"},
       {&kWrongMessage, &kTruncated, &kLfsPointer, &kHtmlPage, &kTextModeDamage, &kCorrupt, &kOver2GiB,
        &kWrongExtension, &kOtherFramework, &kUnknownFormat},
       SL_TEXT("explain",
               "The file does not parse as the message that was asked for. Most often a saved_model.pb is read as a "
               "GraphDef, which it is not.")},
  };
}

std::vector<Symptom> ofKeras() {
  return {
      {{"truncated file: eof ="}, {&kTruncated}, SL_TEXT("explain", "The HDF5 file is shorter than its header says.")},
      {{"file signature not found"},
       {&kLfsPointer, &kHtmlPage, &kWrongExtension, &kEmptyFile, &kUnknownFormat, &kOtherFramework, &kWrongPath},
       SL_TEXT("explain", "The file is not HDF5.")},
      {{"File not found: filepath={path}. Please ensure the file is an accessible", "BadZipFile"},
       {&kWrongExtension, &kFileNotFound, &kTruncated, &kLfsPointer, &kHtmlPage, &kEmptyFile, &kCorrupt},
       SL_TEXT("explain",
               "Keras 3 says “File not found” also of a .keras file that is there, and is no whole zip. Most often it "
               "is an .h5 that was renamed.")},
      {{"File format not supported: filepath={path}. Keras 3"},
       {&kWrongExtension, &kKerasVersion},
       SL_TEXT("explain", "Keras 3 goes by a file's ending, which must be .keras or .h5, in lower case."),
       {},
       {},
       kHasEnding},
      {{"File format not supported: filepath={path}. Keras 3", "File format not supported"},
       {&kKerasVersion, &kWrongExtension, &kWrongPath},
       SL_TEXT("explain",
               "Keras 3 loads only files that end in .keras or .h5, in lower case. It does not load a SavedModel."),
       SL_TEXT("explain", "Load a SavedModel with the package tf_keras, or wrap it in keras.layers.TFSMLayer.")},
      {{"bad marshal data", "Requested the deserialization of a … lambda", "unknown opcode"},
       {&kLambdaLayer},
       SL_TEXT("explain",
               "A Lambda layer holds bytecode, which only the Python version that saved it can load, and Keras 3 only "
               "with safe_mode=False.")},
      {{"Unrecognized keyword arguments: … batch_shape", "Unknown dtype policy: 'DTypePolicy'",
        "'str' object has no attribute 'as_list'", "No module named 'keras.src.models",
        "parent module keras.src.models"},
       {&kKerasVersion},
       SL_TEXT("explain", "Keras 3 wrote the file, and Keras 2 is reading it."),
       SL_TEXT("explain", "Load it with Keras 3, which comes with TensorFlow 2.16 and later.")},
      {{"Unrecognized keyword arguments", "Keyword argument not understood", "Unknown layer: TFOpLambda",
        "Unknown layer: SlicingOpLambda", "Unknown layer: TensorFlowOpLayer", "No module named 'keras.src.engine'",
        "No module named 'keras.saving.pickle_utils'", "No module named 'keras.src.saving.pickle_utils'",
        "parent module keras.src.engine", "Could not deserialize 'keras.metrics.mse'",
        "Could not locate function 'mse'"},
       {&kKerasVersion, &kCustomObject},
       SL_TEXT("explain", "The file was written by another release of Keras than the one that is reading it.")},
      {{"Unknown layer: {name}", "Unknown loss function: {name}", "Unknown metric function: {name}",
        "Unknown activation function: {name}", "Unknown optimizer: {name}", "Unknown initializer: {name}",
        "Unknown regularizer: {name}", "Unknown constraint: {name}", "Could not locate class {name}",
        "Could not locate function {name}", "Could not deserialize class {name}",
        "Unable to restore custom object of {name}"},
       {&kCustomObject, &kKerasVersion},
       SL_TEXT("explain", "The model needs %2, whose code is not in the file.")},
      {{"No model config found", "No model found in config file"},
       {&kWeightsOnly},
       SL_TEXT("explain", "The file holds weights, and no model to put them in.")},
      {{"objects could not be loaded"},
       {&kShapeMismatch},
       SL_TEXT("explain", "A saved tensor has another shape than the variable that it goes into."),
       {},
       "The shape of the target variable"},
      {{"Layer count mismatch when loading weights", "You are trying to load a weight file containing"},
       {&kMissingKey, &kUnusedKey, &kKerasVersion},
       SL_TEXT("explain", "The file has another number of layers with weights than the model."),
       kLoadLayersByName},
      {{"Weight count mismatch for layer", "variables, but received … variables during loading",
        "objects could not be loaded"},
       {&kMissingKey, &kUnusedKey, &kShapeMismatch, &kKerasVersion},
       SL_TEXT("explain", "The weights in the file are not those of the model's layers."),
       SL_TEXT("explain", "Build the model with the layers that it was saved with, in the same release of Keras.")},
      {{"restore a checkpoint from a legacy … optimizer into a v2.11+"},
       {&kMissingKey},
       SL_TEXT("explain",
               "The checkpoint has the slots of a legacy optimizer, which those of Keras 2.11 and later refuse."),
       kUseLegacyOptimizer},
      {{"which has not created its variables yet", "into a model that has not yet been built"},
       {&kWrongCall},
       SL_TEXT("explain", "The weights were loaded before the model had variables to put them in."),
       SL_TEXT("explain", "Call the model on some data, or call its build(), and then load the weights.")},
      {{"The filename must end in `.weights.h5`"},
       {&kWrongCall},
       SL_TEXT("explain", "Keras 3 saves weights only as HDF5, and goes by the file's ending."),
       SL_TEXT("explain", "End the name in .weights.h5. For a TensorFlow checkpoint, use tf.train.Checkpoint.")},
  };
}

std::vector<Symptom> ofGraphs() {
  return {
      {{"Malformed device specification {name} in node", "Malformed device specification",
        "Unknown attribute {name} is encountered while parsing the device spec", "Unknown attribute: {name} in '/"},
       {&kBadDeviceName},
       SL_TEXT("explain", "A device's name is not of the form /device:GPU:0.")},
      {{"Cannot assign a device for operation {name}: … explicitly assigned to /job:localhost"},
       {&kMissingDevice},
       SL_TEXT("explain", "%2 asks for a device that this machine does not have.")},
      {{"Cannot assign a device for operation {name}: … explicitly assigned to /job:"},
       {&kRemoteJob},
       SL_TEXT("explain", "%2 asks for another machine of the cluster that the model was trained on.")},
      {{"Cannot assign a device for operation {name}: … explicitly assigned to",
        "Cannot assign a device {name}: … because no devices matching that specification are registered"},
       {&kMissingDevice, &kRemoteJob},
       SL_TEXT("explain", "%2 asks for a device that this machine does not have.")},
      {{"Cannot assign a device for operation {name}", "Cannot assign a device to node {name}"},
       {&kNoKernel, &kColocation, &kMissingDevice},
       SL_TEXT("explain",
               "%2 is pinned to a GPU, and saving and restoring run only on the CPU. The Saver was created inside a "
               "tf.device block, or a script has given every node the same device."),
       SL_TEXT("explain",
               "Create the Saver outside tf.device, and leave the nodes under save/ on the CPU. Or load with "
               "allow_soft_placement=True, or with clear_devices=True."),
       {},
       kIsSaverOp},
      {{"Cannot colocate nodes", "Cannot merge devices with incompatible"},
       {&kColocation},
       SL_TEXT("explain", "Nodes that must share a device ask for different ones.")},
      {{"Cannot assign a device for operation {name}:", "Cannot assign a device to node {name}:",
        "Cannot assign a device for operation {name}", "Could not satisfy explicit device specification"},
       {&kNoKernel, &kColocation, &kMissingDevice, &kRemoteJob},
       SL_TEXT("explain",
               "A node asks for a GPU, and either it or a node that is bound to it has no kernel there. The node that "
               "TensorFlow names is often not the one to blame.")},
      {{"No OpKernel was registered to support Op {name}", "No registered {name} OpKernel for"},
       {&kNoKernel, &kUnknownOp},
       SL_TEXT("explain", "%2 has no kernel for the devices of this machine, or none for these types.")},
      {{"Op type not registered {name}", "No op named {name} in defined operations"},
       {&kUnknownOp, &kMissingFunction},
       SL_TEXT(
           "explain",
           "This TensorFlow has no op %2. It comes from a package that was not imported, or from a later release.")},
      {{"KeyError: {name}"},
       {&kUnknownOp, &kMissingFunction},
       SL_TEXT("explain", "The importer does not know the op or the function %2."),
       {},
       "op_dict[|_op_def_cache|function_deserialization.py"},
      {{"NodeDef mentions attr {name} not in Op",
        "NodeDef mentions attribute {name} which is not in the op definition"},
       {&kUnknownAttr},
       SL_TEXT("explain",
               "A node has the attribute %2, which this TensorFlow does not know. Usually the file is sound, and was "
               "written by a later release.")},
      {{"XlaCallModuleOp with version … is not supported", "Cannot deserialize computation",
        "Failed to deserialize StableHLO"},
       {&kUnknownAttr},
       SL_TEXT("explain", "jax2tf wrote a module for a later XLA than this TensorFlow has."),
       SL_TEXT("explain", "Load it in a TensorFlow that is at least as new as the JAX that exported it.")},
      {{"callback {name} is not found", "Could not find callback with key={name}"},
       {&kPythonCallback},
       SL_TEXT("explain", "The graph calls a Python function, which was not saved with it.")},
      {{"incompatible with expected …_ref", "Input 0 of node {name} was passed … incompatible with expected"},
       {&kInputTypeMismatch},
       SL_TEXT("explain",
               "An input has another type than its node takes. After freezing, that is an update of a variable that "
               "has become a constant.")},
      {{"Unknown input node", "Input tensor {name} not found in graph", "Connecting to invalid output",
        "NodeDef expected inputs", "expects to be colocated with unknown node"},
       {&kMissingInput, &kColocation, &kTruncated},
       SL_TEXT("explain", "A node refers to one that is not in the graph, or has the wrong number of inputs.")},
      {{"Node {name} is not unique", "Duplicate node name in graph", "Duplicate name {name} in GraphDef"},
       {&kDuplicateName},
       SL_TEXT("explain", "Two nodes have one name.")},
      {{"nodes in a cycle", "The graph couldn't be sorted in topological order", "Graph is invalid, contains a cycle"},
       {&kCycle},
       SL_TEXT("explain", "Nodes depend on each other in a circle.")},
      {{"There is a cyclic dependency between functions", "There is a cyclic-dependency between functions"},
       {&kMissingGradient, &kMissingFunction},
       SL_TEXT("explain", "The library lacks a function that is named in it. There is seldom a real cycle.")},
      {{"The jax2tf-converted function does not support gradients", "Gradient explicitly disabled"},
       {&kUnsavedGradient},
       SL_TEXT("explain", "The function was converted with with_gradient=False."),
       SL_TEXT("explain", "Convert it with with_gradient=True, and pass its weights as variables.")},
      {{"No gradient defined for operation", "gradient registry has no entry for", "with unsaved custom gradients",
        "with ops with custom gradients. Will likely fail"},
       {&kUnsavedGradient},
       SL_TEXT("explain", "A gradient was asked for, and the model was saved without its custom gradients.")},
  };
}

std::vector<Symptom> ofRestores() {
  return {
      {{"Key {name} not found in checkpoint", "Tensor name {name} not found in checkpoint",
        "NotFoundError: {name} not found in checkpoint"},
       {&kMissingKey, &kBuiltTwice, &kMissingIndex, &kWrongPath},
       SL_TEXT("explain",
               "The model wants %2, and the checkpoint has no such key. TensorFlow stops at the first one. Match the "
               "checkpoint to the model to see them all, and what they were called."),
       SL_TEXT("explain",
               "Build the model as it was when it was saved: the same scopes and names, once, in a fresh graph. If "
               "only optimizer state is missing, restore before you create the optimizer."),
       {},
       kIsModelsKey},
      {{"Assign requires shapes of both tensors to match. lhs shape= … rhs shape= [{name}]",
        "Assign requires shapes of both tensors to match", "Received incompatible tensor with shape ({name})",
        "Received incompatible tensor with shape", "shape in shape_and_slice spec",
        "Cannot assign value to variable … Shape mismatch", "Cannot assign to variable … due to variable shape",
        "Shape mismatch in layer", "The shape of the target variable and the shape of the target value",
        "doesn't match with shape of tensor", "Layer weight shape … not compatible with provided weight shape"},
       {&kShapeMismatch, &kOrderDependent},
       SL_TEXT("explain", "A saved tensor has another shape than the variable that it goes into.")},
      {{"Shapes (…) and (…) are incompatible"},
       {&kShapeMismatch},
       SL_TEXT("explain", "A saved tensor has another shape than the variable that it goes into."),
       {},
       "load_weights|.restore("},
      {{"tensor_name = {name}; expected dtype", "does not equal original dtype",
        "Expected to restore a tensor of type"},
       {&kTypeMismatch},
       SL_TEXT("explain", "A saved tensor has another type than the variable that it goes into.")},
      {{"Python objects that were not bound to checkpointed values",
        "Some Python objects were not bound to checkpointed values", "Nothing except the root object matched",
        "Value in checkpoint could not be found in the restored object: (root).{name}",
        "Unresolved object in checkpoint: (root).{name}"},
       {&kMissingKey, &kUnusedKey},
       SL_TEXT("explain",
               "The checkpoint and the model have different attribute names. TensorFlow raises no error for that, and "
               "leaves the variables at their initial values."),
       SL_TEXT("explain",
               "Use the same attribute names as when you saved, and the same root object. Call "
               "assert_existing_objects_matched() on the status of the restore."),
       {},
       kIsNoOptimizer},
      {{"Value in checkpoint could not be found in the restored object", "Unresolved object in checkpoint",
        "Skipping variable loading for optimizer"},
       {&kUnusedKey, &kMissingKey},
       SL_TEXT(
           "explain",
           "The checkpoint has values that nothing has asked for. If they are all the optimizer's, that is harmless.")},
      {{"Attempting to use uninitialized value {name}", "Error while reading resource variable {name} from Container",
        "Could not find variable {name}"},
       {&kNotSaved, &kMissingVariables, &kBuiltTwice},
       SL_TEXT("explain", "%2 was neither restored nor initialized.")},
      {{"Some objects had attributes which were not restored"},
       {&kWrongPath, &kMissingKey},
       SL_TEXT("explain",
               "The checkpoint was read by names, and none fitted. An object-based one is read so when its path ends "
               "in .index."),
       SL_TEXT("explain", "Give the checkpoint's prefix, without .index.")},
      {{"ValueError: No variables to save"},
       {&kWrongCall},
       SL_TEXT("explain", "The Saver was created while its graph had no variables."),
       SL_TEXT("explain",
               "Create the Saver after the model, in the same graph. To load a saved graph, use the Saver that "
               "import_meta_graph returns.")},
      {{"meta graphs is not supported when eager execution is enabled"},
       {&kWrongCall},
       SL_TEXT("explain", "A .meta file needs a graph to go into, and TensorFlow 2 has none by default."),
       SL_TEXT("explain", "Import it inside “with tf.Graph().as_default():”.")},
      {{"Parent directory of {path} doesn't exist"},
       {&kWrongCall},
       SL_TEXT("explain", "The Saver could not write %1, whose folder is not there."),
       SL_TEXT("explain", "Create the folder first, and give an absolute path.")},
      {{"OOM when allocating tensor", "CUDA_ERROR_OUT_OF_MEMORY", "Dst tensor is not initialized"},
       {&kOutOfMemory},
       SL_TEXT("explain", "The device ran out of memory. The restore test tells whether the variables alone fit.")},
      {{"Tensor had NaN values", "NaN loss during training", "Model diverged with loss = NaN"},
       {&kNonFinite},
       SL_TEXT("explain",
               "A value became NaN. The checkpoints that were saved after that hold it too; an earlier one may not.")},
      {{"Anonymous caller does not have storage", "HTTP response code 401"},
       {&kNotSignedIn},
       SL_TEXT("explain", "Cloud Storage was asked without working credentials.")},
      {{"does not have storage.objects", "HTTP response code 403"},
       {&kForbidden},
       SL_TEXT("explain", "The account may not read the bucket.")},
      {{"NotFoundError: {path}; No such file", "NOT_FOUND: {path}; No such file",
        "No file or directory found at {path}", "unable to open file: name = {path},"},
       {&kFileNotFound, &kMissingAsset, &kStalePath, &kMissingShard},
       SL_TEXT("explain", "Nothing is at %1.")},
      {{"PermissionDeniedError: {path}; Permission denied"},
       {&kUnreadableFile},
       SL_TEXT("explain", "%1 may not be read.")},
      {{"Restoring from checkpoint failed", "_CHECKPOINTABLE_OBJECT_GRAPH not found in checkpoint"},
       {&kMissingKey, &kShapeMismatch, &kTypeMismatch, &kMissingShard, &kWrongPath},
       SL_TEXT("explain",
               "This is only the heading that the Saver gives to any failure. The cause follows “Original error”, or "
               "is further up in the log.")},
  };
}

}  // namespace

const std::vector<Symptom>& symptoms() {
  static const std::vector<Symptom> kAll = [] {
    std::vector<Symptom> all;
    for (const std::vector<Symptom>& part : {ofFiles(), ofKeras(), ofGraphs(), ofRestores()})
      all.insert(all.end(), part.begin(), part.end());
    return all;
  }();
  return kAll;
}

const std::vector<FalseLead>& falseLeads() {
  static const std::vector<FalseLead> kAll{
      {"experimental_io_device",
       {},
       SL_TEXT("explain",
               "TensorFlow's hint about experimental_io_device follows any file that is not found. No device has to do "
               "with it.")},
      {"most likely due to a Variable name or other graph key",
       {&kMissingKey},
       SL_TEXT("explain",
               "“Most likely due to a Variable name or other graph key” heads every file or key that is not found. "
               "Your graph is not the cause.")},
      {"most likely due to a mismatch between the current graph",
       {&kShapeMismatch, &kTypeMismatch, &kOrderDependent},
       SL_TEXT("explain",
               "“A mismatch between the current graph and the graph from the checkpoint” heads every invalid argument. "
               "The checkpoint is not the cause.")},
      {"_CHECKPOINTABLE_OBJECT_GRAPH not found",
       {},
       SL_TEXT("explain",
               "_CHECKPOINTABLE_OBJECT_GRAPH is missing from every name-based checkpoint. TensorFlow looks for it only "
               "after the real failure.")},
      {"you need to use a different restore operator", {}, SL_TEXT("explain", "No other restore operator is needed.")},
  };
  return kAll;
}

}  // namespace savelens
