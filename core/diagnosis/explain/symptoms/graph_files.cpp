#include "core/diagnosis/explain/symptoms/topics.h"

// The files of a graph or a SavedModel are missing, damaged or too large.
namespace savelens {
namespace {

constexpr Text kPassedTheLimit =
    SL_TEXT("explain",
            "The graph exceeded protobuf's limit of 2 GiB while it was being saved. Weights that a function closes "
            "over become constants, and a custom gradient stores them again. The save wrote nothing, so there is no "
            "file to open; any export in that folder is from an earlier save.");
constexpr Text kShrinkTheGraph =
    SL_TEXT("explain",
            "Pass the weights as tf.Variable arguments, and do not close over them. If you need no gradients, save "
            "with tf.saved_model.SaveOptions(experimental_custom_gradients=False), or convert with jax2tf.convert(f, "
            "with_gradient=False).");
constexpr Text kParseAsWhatItIs =
    SL_TEXT("explain",
            "Load a SavedModel with tf.saved_model.load(), or freeze it with “savelens-cli convert MODEL --to frozen "
            "-o OUT”. Parse a .pbtxt with text_format.Parse(), and a .meta with import_meta_graph().");
constexpr Text kDoesNotParse = SL_TEXT("explain",
                                       "The file does not parse. Usually it is an incomplete download or a Git LFS "
                                       "pointer, but TensorFlow gives this same error for every kind of damage.");
constexpr Text kDiagnoseAndFetch =
    SL_TEXT("explain", "“savelens-cli diagnose” tells which it is. Then download or copy the file again.");
constexpr Text kNotAGraphDef = SL_TEXT("explain",
                                       "The file is not a binary GraphDef. Usually it is a saved_model.pb, which is "
                                       "another message, or else a graph in text form or a damaged download.");

}  // namespace

std::vector<Symptom> symptomsOfGraphFiles() {
  using enum Priority;
  const std::vector<const Rule*> whyNoGraphDef{&kWrongMessage,   &kTruncated,    &kLfsPointer, &kHtmlPage,
                                               &kTextModeDamage, &kCorrupt,      &kOver2GiB,   &kWrongExtension,
                                               &kOtherFramework, &kUnknownFormat};
  return {
      {.says = {"Error parsing message", "DecodeError"},
       .mentions = "saved_model/save.py|saved_model.save(|_build_meta_graph|_fill_meta_graph_def|"
                   "as_graph_def",
       .priority = Telling,
       .rules = {&kOver2GiB, &kGradientBloat},
       .meaning = kPassedTheLimit,
       .advice = kShrinkTheGraph,
       .example =
           "  File \"tensorflow/python/saved_model/save.py\", line 9, in save\nDecodeError: Error parsing message"},

      {.says = {"Error parsing message", "DecodeError"},
       .mentions = "jax2tf|custom_gradient|_trace_gradient",
       .during = Saving,
       .priority = Telling,
       .rules = {&kGradientBloat, &kOver2GiB},
       .meaning = kPassedTheLimit,
       .advice = kShrinkTheGraph,
       .example = "  File \"jax2tf/examples/saved_model_lib.py\", line 1, in convert\n  File "
                  "\"tensorflow/python/saved_model/save.py\", line 9, in save\nDecodeError: Error parsing message"},

      {.says = {"GraphDef cannot be larger than 2GB", "exceeds maximum protobuf size of 2GB",
                "exceeded maximum protobuf size of 2GB", "tensor proto whose content is larger than 2GB",
                "A protocol message was rejected because it was too big",
                "Cannot serialize protocol buffer of type … as the serialized size"},
       .priority = Usual,
       .rules = {&kOver2GiB, &kGradientBloat, &kDuplicateConstants, &kNear2GiB},
       .meaning = SL_TEXT("explain",
                          "The graph is larger than protobuf's limit of 2 GiB, almost always because weights or data "
                          "are embedded in it as constants. A loop that keeps adding ops has the same effect."),
       .example = "ValueError: GraphDef cannot be larger than 2GB."},

      {.says = {"Failed to find any matching files for {path}", "Could not open {path}",
                "Failed to get matching files on {path}:"},
       .where = {"path", R"re(.*variables[/\\]+variables)re"},
       .whereNot = {"path", R"re(ram:.*|.*\[.*\].*)re"},
       .priority = Telling,
       .rules = {&kMissingVariables, &kMissingIndex, &kGlobCharacters, &kRenamedFiles, &kInterruptedSave},
       .meaning = SL_TEXT("explain", "The SavedModel's graph was found, but {path}.index was not."),
       .example = "Failed to find any matching files for export/variables/variables"},

      {.says = {"The specified SavedModel has no variables"},
       .priority = Warning,
       .rules = {&kMissingVariables, &kMissingIndex},
       .meaning = SL_TEXT("explain",
                          "The loader found no variables/variables.index. That is harmless only for a frozen model."),
       .example = "The specified SavedModel has no variables; no checkpoints were restored."},

      {.says = {"{path}; No such file"},
       .mentions = "initializetablefromtextfile|/assets/|lookup_table_init",
       .priority = Usual,
       .rules = {&kMissingAsset},
       .meaning = SL_TEXT("explain", "The model initializes a table from {path}, which does not exist."),
       .example = "NotFoundError: export/assets/words.txt; No such file or directory"},

      {.says = saysSavedModelIsAbsent(),
       .priority = Usual,
       .rules = {&kWrongPath, &kMissingGraph, &kWrongExtension, &kFileNotFound, &kOtherFramework},
       .meaning = SL_TEXT("explain",
                          "There is no saved_model.pb directly in {path}. The path may not exist, be one level above "
                          "or below the model's folder, or be a checkpoint."),
       .advice = SL_TEXT("explain",
                         "Check the path: it must be the folder that contains saved_model.pb. Drop the folder above on "
                         "Savelens, and it finds the model."),
       .check = checkSavedModelPath,
       .example = "OSError: SavedModel file does not exist at: models/{saved_model.pbtxt|saved_model.pb}"},

      {.says = {"SavedModel file does not exist at", "Could not find SavedModel .pb or .pbtxt",
                "contains neither 'saved_model.pb' nor"},
       .priority = Vague,
       .rules = {&kWrongPath, &kMissingGraph, &kWrongExtension, &kFileNotFound, &kOtherFramework},
       .meaning = SL_TEXT("explain",
                          "There is no saved_model.pb directly in the given folder. The path may not exist, or be one "
                          "level above or below the model's folder."),
       .check = checkSavedModelPath,
       .example = "OSError: SavedModel file does not exist at:"},

      {.says = saysSavedModelIsAbsent(),
       .where = {"path", R"re(.*\.(h5|hdf5|keras))re"},
       .priority = Usual,
       .rules = {&kFileNotFound, &kWrongPath},
       .meaning = SL_TEXT("explain",
                          "{path} does not exist, or is not the kind of file that this call reads. Keras 2 looks for a "
                          "SavedModel whenever it cannot open a path as HDF5."),
       .advice =
           SL_TEXT("explain",
                   "Check the path and the working directory, and load a Keras file with keras.models.load_model()."),
       .check = checkSavedModelPath,
       .example = "OSError: SavedModel file does not exist at: model.h5/{saved_model.pbtxt|saved_model.pb}"},

      {.says = saysSavedModelIsAbsent(),
       .where = {"path", R"re(.*\.(pb|pbtxt))re"},
       .priority = Usual,
       .rules = {&kWrongPath},
       .meaning = SL_TEXT("explain", "The loader wants a SavedModel's folder, and was given the file {path}."),
       .advice = SL_TEXT("explain",
                         "Pass the folder that contains saved_model.pb. Turn a frozen graph into a SavedModel with "
                         "“savelens-cli convert MODEL --to saved_model -o OUT”."),
       .check = checkSavedModelPath,
       .example =
           "OSError: SavedModel file does not exist at: export/saved_model.pb/{saved_model.pbtxt|saved_model.pb}"},

      {.says = {"MetaGraphDef associated with tags … available_tags: [set()]",
                "MetaGraphDef associated with tags … with available tags '[set()]'"},
       .priority = Telling,
       .rules = {&kWrongMessage, &kWrongTags},
       .meaning = SL_TEXT(
           "explain",
           "The only graph in saved_model.pb has no tags, which happens when a frozen graph is given that name."),
       .advice =
           SL_TEXT("explain", "Write a real SavedModel with “savelens-cli convert MODEL --to saved_model -o OUT”."),
       .example =
           "MetaGraphDef associated with tags 'serve' could not be found in SavedModel.\navailable_tags: [set()]"},

      {.says = {"MetaGraphDef associated with tags {wanted} could not be found",
                "Could not find meta graph def matching supplied tags", "Got an incompatible argument to tags",
                "but got an incompatible argument tags="},
       .nearby = {"available_tags: {found}", "with available tags {found}", "has one MetaGraph with tags {found}"},
       .priority = Usual,
       .rules = {&kWrongTags, &kWrongMessage, &kEmptyFile},
       .meaning = SL_TEXT(
           "explain",
           "No graph in saved_model.pb has the requested tags. A frozen graph given that name has no tags at all."),
       .detail = SL_TEXT("explain", "This one has {found}."),
       .advice =
           SL_TEXT("explain", "Pass the tags that “savelens-cli inspect” shows, or export with tags=[\"serve\"]."),
       .example = "RuntimeError: MetaGraphDef associated with tags 'serve' could not be found in SavedModel."},

      {.says = {"ParseError: 1:1 … Expected identifier or number", "can't decode byte 0xff in position 0",
                "can't decode byte 0xfe in position 0"},
       .mentions = "text_format|pbtxt|checkpoint|graph_def|graphdef|tensorflow/",
       .priority = Telling,
       .rules = {&kTextEncoding, &kWrongExtension, &kTextSyntax},
       .meaning = SL_TEXT("explain", "The text begins with a byte order mark, or is UTF-16."),
       .example = "google.protobuf.text_format.ParseError: 1:1 : 'node {': Expected identifier or number, got node."},

      {.says = {"Message type {type} has no field named {field}"},
       .priority = Usual,
       .rules = {&kWrongMessage, &kTextSyntax, &kHtmlPage, &kLfsPointer},
       .meaning = SL_TEXT("explain",
                          "The text has a field {field}, which {type} lacks. The file is binary, is of another message "
                          "type, or is for a newer release."),
       .advice = SL_TEXT("explain",
                         "Parse a binary file with ParseFromString(). For a text file, upgrade the package that "
                         "defines the message, or remove the field."),
       .example = "google.protobuf.text_format.ParseError: 1:1 : Message type \"tensorflow.GraphDef\" has no field "
                  "named \"meta_graphs\"."},

      {.says = {"text_format.ParseError", "Cannot parse file {path}: … Expected", "as text proto"},
       .nearby = {"ParseError: {found} :"},
       .priority = Vague,
       .rules = {&kTextSyntax, &kTextEncoding, &kWrongExtension, &kWrongMessage, &kLfsPointer, &kHtmlPage},
       .meaning = SL_TEXT("explain", "A text protobuf does not parse."),
       .detail = SL_TEXT("explain", "The line and column are {found}."),
       .example = R"(google.protobuf.text_format.ParseError: 7:3 : Expected "}".)"},

      {.says = {"UnicodeDecodeError: 'utf-8' codec can't decode byte"},
       .mentions = "text_format|pbtxt|meta_graph|saved_model|graph_def|graphdef|.pb",
       .priority = Vague,
       .rules = {&kWrongCall, &kWrongExtension, &kTruncated, &kTextEncoding, &kWrongMessage, &kWrongPath, &kCorrupt,
                 &kTextModeDamage},
       .meaning =
           SL_TEXT("explain",
                   "A binary file was read as text. TensorFlow also tries that when a .meta does not parse as binary."),
       .advice = SL_TEXT("explain", "Open a binary graph with mode \"rb\", and read it with ParseFromString()."),
       .example = "text_format.Merge(f.read(), graph_def)\nUnicodeDecodeError: 'utf-8' codec can't decode byte 0x80 in "
                  "position 59"},

      {.says = {"Truncated message", "Truncated string"},
       .priority = Usual,
       .rules = {&kTruncated, &kWrongMessage, &kLfsPointer, &kHtmlPage, &kTextModeDamage, &kCorrupt},
       .meaning = SL_TEXT("explain",
                          "A protobuf file ends in the middle of a field. It is incomplete, or is another kind of "
                          "file, such as a saved_model.pb that is read as a frozen graph."),
       .check = checkReadAsGraphDef,
       .example = "google.protobuf.message.DecodeError: Truncated message."},

      {.says = {"Wrong wire type in tag", "Unexpected end-group tag", "Tag had invalid wire type",
                "Field number 0 is illegal", "Protocol message contained an invalid tag"},
       .priority = Usual,
       .rules = {&kWrongMessage, &kTextModeDamage, &kWrongExtension, &kHtmlPage, &kLfsPointer, &kCorrupt,
                 &kOtherFramework},
       .meaning = SL_TEXT("explain",
                          "The file is not the binary protobuf message that it was parsed as. It may be a graph in "
                          "text form, a saved_model.pb or a .meta."),
       .advice = kParseAsWhatItIs,
       .check = checkReadAsGraphDef,
       .example = "google.protobuf.message.DecodeError: Wrong wire type in tag."},

      {.says = {"Cannot parse file {path}: Error parsing message",
                "Error parsing message with type 'tensorflow.SavedModel'", "Can't parse {path} as binary proto"},
       .nearby = {"Cannot parse file {path}: Error"},
       .priority = Usual,
       .rules = {&kTruncated, &kLfsPointer, &kHtmlPage, &kTextModeDamage, &kCorrupt, &kWrongExtension, &kWrongMessage,
                 &kOver2GiB, &kUnknownFormat},
       .meaning = kDoesNotParse,
       .detail = kItIsPath,
       .advice = kDiagnoseAndFetch,
       .example = "OSError: Cannot parse file b'export/saved_model.pb': Error parsing message."},

      {.says = {"Error parsing message with type 'tensorflow.GraphDef'", "Invalid GraphDef",
                "Failed to parse GraphDef file", "Not a valid TensorFlow Graph serialization",
                "contains invalid UTF-8 data when parsing a protocol buffer"},
       .priority = Usual,
       .rules = whyNoGraphDef,
       .meaning = kNotAGraphDef,
       .advice = kParseAsWhatItIs,
       .check = checkReadAsGraphDef,
       .example = "DecodeError: Error parsing message with type 'tensorflow.GraphDef'"},

      {.says = {"Error parsing message"},
       .mentions = "graph|model|tensorflow|.pb|.meta",
       .orAlone = true,
       .priority = Vague,
       .rules = {&kTruncated, &kWrongMessage, &kLfsPointer, &kHtmlPage, &kTextModeDamage, &kCorrupt, &kOver2GiB,
                 &kWrongExtension, &kOtherFramework, &kUnknownFormat},
       .meaning = SL_TEXT("explain",
                          "The file does not parse. It is an incomplete or damaged download, or another kind of file, "
                          "such as a saved_model.pb that is read as a frozen graph."),
       .advice = kDiagnoseAndFetch,
       .check = checkReadAsGraphDef,
       .example = "google.protobuf.message.DecodeError: Error parsing message"},

      {.says = {"Could not read fingerprint", "Unable to read fingerprint",
                "Fingerprint not found. Saved model loading will continue"},
       .priority = Warning,
       .rules = {&kHarmless},
       .meaning =
           SL_TEXT("explain",
                   "The SavedModel has no fingerprint.pb, as is usual before TensorFlow 2.12. It loads all the same."),
       .example = "INFO:absl:Fingerprint not found. Saved model loading will continue."},

      {.says = {"Importing a SavedModel with tf.saved_model.load requires a tags= argument"},
       .nearby = {"in the SavedModel with tag sets {found}. Pass"},
       .priority = Usual,
       .rules = {&kWrongTags},
       .meaning = SL_TEXT("explain", "The SavedModel has several graphs, and the call does not say which to load."),
       .detail = SL_TEXT("explain", "Their tags are {found}."),
       .advice = SL_TEXT("explain", "Pass the tags of one as tags=, such as [\"serve\"], or [] for a module of Hub."),
       .example = "ValueError: Importing a SavedModel with tf.saved_model.load requires a 'tags=' argument if there is "
                  "more than one MetaGraph."},

      {.says = {"Cannot parse file {path}"},
       .priority = Heading,
       .rules = {&kTruncated, &kWrongMessage, &kLfsPointer, &kHtmlPage, &kTextModeDamage, &kCorrupt, &kTextSyntax,
                 &kWrongExtension},
       .meaning = kDoesNotParse,
       .detail = kItIsPath,
       .advice = kDiagnoseAndFetch,
       .example = "OSError: Cannot parse file b'export/saved_model.pb'"},

      {.says = {"Error parsing message", "Truncated message"},
       .mentions = "graph_def.parsefromstring|graphdef.parsefromstring|graphdef.fromstring",
       .priority = Usual,
       .rules = whyNoGraphDef,
       .meaning = kNotAGraphDef,
       .advice = kParseAsWhatItIs,
       .check = checkReadAsGraphDef,
       .example = "graph_def.ParseFromString(f.read())\ngoogle.protobuf.message.DecodeError: Error parsing message"},
  };
}

}  // namespace savelens
