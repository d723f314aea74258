#include "core/diagnosis/explain/symptoms/topics.h"

// A loaded SavedModel is called wrongly.
namespace savelens {

std::vector<Symptom> symptomsOfSignatures() {
  using enum Priority;
  constexpr Text kNoSuchSignature =
      SL_TEXT("explain",
              "The SavedModel has no signature of the name that was asked for. It was exported without "
              "signatures, or with other names.");
  constexpr Text kThatName = SL_TEXT("explain", "That name is {signature}.");
  constexpr Text kUseListedSignature =
      SL_TEXT("explain", "Use one that “savelens-cli inspect” lists. If there is none, export again with signatures=.");
  return {
      {.says = {"KeyError: 'serving_default'", "Serving signature name: {signature} not found in signature def",
                "Serving signature key {signature} not found", "Could not find signature {signature}",
                "Invalid signature key {signature} found", "Unknown signature {signature} in",
                "No signature was found with the name: {signature}", "expected 'serving_default' signature",
                "Signature {signature} does not exist", "Failed to get input map for signature: {signature}"},
       .nearby = {"KeyError: {signature}"},
       .priority = Usual,
       .rules = {&kNoSignature, &kWrongCall},
       .meaning = kNoSuchSignature,
       .detail = kThatName,
       .advice = kUseListedSignature,
       .check = checkSignatureName,
       .example = "KeyError: 'serving_default'"},

      {.says = {"KeyError: {signature}"},
       .mentions = "signature_serialization.py",
       .priority = Usual,
       .rules = {&kNoSignature, &kWrongCall},
       .meaning = kNoSuchSignature,
       .detail = kThatName,
       .advice = kUseListedSignature,
       .check = checkSignatureName,
       .example = "  File \"tensorflow/python/saved_model/signature_serialization.py\", line 302, in __getitem__\n"
                  "KeyError: 'predict'"},

      {.says = {"Only support at least one signature key", "Only support a single signature key",
                "Only supports a single signature key", "This converter can only convert a single ConcreteFunction",
                "Loaded object has no signatures", "is not callable and has no signatures",
                "Signature name has to be specified for non-callable saved models"},
       .priority = Usual,
       .rules = {&kNoSignature},
       .meaning = SL_TEXT("explain", "The call needs exactly one signature, and the SavedModel has none, or several."),
       .advice = SL_TEXT(
           "explain", "Name one that “savelens-cli inspect” lists. If there is none, export again with signatures=."),
       .example = "ValueError: Only support at least one signature key."},

      {.says = {"'_UserObject' object is not callable", "'AutoTrackable' object is not callable"},
       .priority = Usual,
       .rules = {&kWrongCall},
       .meaning = SL_TEXT("explain",
                          "The loaded SavedModel has no __call__ of its own. Those of TensorFlow 1 and of "
                          "model.export() have only signatures."),
       .advice = SL_TEXT("explain", "Call model.signatures[\"serving_default\"](name=tensor)."),
       .check = showSignatures,
       .example = "TypeError: '_UserObject' object is not callable"},

      {.says = {"{type} object has no attribute {method}"},
       .where = {"type",
                 "_UserObject|AutoTrackable|_WrapperFunction|_SignatureMap|ConcreteFunction|"
                 "WrappedFunction"},
       .whereNot = {"method", R"re(_create_or_restore_slot_variable|call_and_return_\w+)re"},
       .priority = Usual,
       .rules = {&kWrongCall, &kKerasMetadata},
       .meaning = SL_TEXT("explain",
                          "The loaded object is not a Keras model, so it has no {method}. tf.saved_model.load() never "
                          "returns one, and neither does load_model() for a SavedModel that Keras did not write."),
       .advice = SL_TEXT("explain",
                         "Call model.signatures[\"serving_default\"]. For a Keras model, use load_model() on what "
                         "model.save() wrote; “savelens-cli summary” shows the layers of either."),
       .check = showSignatures,
       .example = "AttributeError: '_UserObject' object has no attribute 'predict'"},

      {.says = {"takes 0 positional arguments, got", "takes 0 positional arguments but",
                "Expected at most 0 positional arguments",
                "Binding inputs to tf.function failed due to too many positional arguments"},
       .mentions = "pruned(|signature_wrapper|expected at most 0",
       .priority = Telling,
       .rules = {&kWrongCall},
       .meaning = SL_TEXT("explain", "A signature takes keyword arguments only."),
       .advice = SL_TEXT("explain",
                         "Pass each tensor by name, as in f(**inputs). f.structured_input_signature has the names."),
       .check = showSignatures,
       .example = "TypeError: pruned(a, b) takes 0 positional arguments, got 1."},

      {.says = {"signature_wrapper … missing required arguments: {input}",
                "pruned( … missing required arguments: {input}", "Expected argument names {input} but got values for"},
       .priority = Telling,
       .rules = {&kWrongCall},
       .meaning = SL_TEXT("explain", "The signature needs {input} as a keyword argument, and did not get it."),
       .advice = kListSignatures,
       .check = showSignatures,
       .example = "TypeError: signature_wrapper(*, examples) missing required arguments: examples"},

      {.says = {"Python inputs incompatible with input_signature", "Binding inputs to tf.function failed",
                "Signature specifies … arguments, got",
                "(zero-based) was expected to be a {wanted} tensor but is a {found} tensor … __inference",
                "cannot compute __inference … was expected to be a {wanted} tensor but is a {found}",
                "Expects arg[…] to be {wanted} but {found} is provided"},
       .nearby = {"Can not cast TensorSpec({found}, name=… to TensorSpec({wanted}, name="},
       .priority = Vague,
       .rules = {&kWrongCall},
       .meaning = SL_TEXT("explain", "An input's type or shape differs from that of the saved signature."),
       .detail = SL_TEXT("explain", "It expects {wanted}, and was given {found}."),
       .advice = SL_TEXT("explain",
                         "Cast the input, and add the batch dimension if it lacks one. “savelens-cli inspect” shows "
                         "each input's type and shape."),
       .check = showSignatures,
       .example = "ValueError: Python inputs incompatible with input_signature:"},

      {.says = {"Could not find matching function to call loaded from the SavedModel",
                "Could not find matching concrete function to call loaded from the SavedModel"},
       .priority = Usual,
       .rules = {&kWrongCall},
       .meaning = SL_TEXT("explain",
                          "A loaded function accepts only the arguments that it was traced with, and these differ in a "
                          "type, a shape, or a Python value such as training."),
       .advice = SL_TEXT("explain",
                         "Call it as one of the options that the error lists, or save it with an input_signature that "
                         "has None for the sizes that vary."),
       .example = "ValueError: Could not find matching function to call loaded from the SavedModel. Got:"},

      {.says = {"Found zero restored functions for caller function"},
       .priority = Usual,
       .rules = {&kWrongCall},
       .meaning =
           SL_TEXT("explain", "The function was never traced before the save, so the SavedModel has no code for it."),
       .advice = SL_TEXT("explain", "Give it an input_signature or call it once, and save again."),
       .example = "ValueError: Found zero restored functions for caller function."},

      {.says = {"Cannot feed value of shape {found} for Tensor {node}, which has shape {wanted}"},
       .priority = Usual,
       .rules = {&kWrongCall},
       .meaning = SL_TEXT("explain", "The input {node} has the shape {wanted}, and was fed {found}."),
       .advice = kResizeTheData,
       .example = "ValueError: Cannot feed value of shape (8, 8) for Tensor 'x:0', which has shape '(?, 64)'"},

      {.says = {"Could not parse example input", "Got unexpected keys in input_dict",
                "Type: Number is not of expected type: string", "Type: Object is not of expected type: string"},
       .priority = Usual,
       .rules = {&kWrongCall},
       .meaning = SL_TEXT(
           "explain", "The signature takes serialized tf.Example strings or other bytes, and was given raw features."),
       .advice = SL_TEXT("explain",
                         "Send a serialized Example, over REST as {\"b64\": \"…\"}. Or export a signature that takes "
                         "the features as tensors."),
       .check = showSignatures,
       .example = R"({ "error": "JSON Value: 1 Type: Number is not of expected type: string" })"},

      {.says = {"load() missing 2 required positional arguments: 'tags' and 'export_dir'",
                "load() missing 1 required positional argument: 'export_dir'"},
       .priority = Usual,
       .rules = {&kWrongCall},
       .meaning = SL_TEXT("explain", "This is tf.saved_model.load() of TensorFlow 1, which takes a session and tags."),
       .advice = SL_TEXT("explain", "Upgrade to TensorFlow 2, or call tf.compat.v2.saved_model.load()."),
       .example = "TypeError: load() missing 2 required positional arguments: 'tags' and 'export_dir'"},

      {.says = {"export_outputs must be a dict", "Could not find matching export_outputs",
                "serving_input_receiver_fn must be defined"},
       .priority = Usual,
       .rules = {&kWrongCall},
       .meaning = SL_TEXT("explain", "The Estimator does not say what its export takes and returns."),
       .advice = SL_TEXT(
           "explain", "Pass a serving_input_receiver_fn, and set export_outputs in the EstimatorSpec for prediction."),
       .example = "ValueError: export_outputs must be a dict and not<type 'NoneType'>"},

      {.says = {"Inputs to eager execution function cannot be Keras symbolic tensors"},
       .priority = Vague,
       .rules = {&kWrongCall},
       .meaning = SL_TEXT("explain",
                          "A plain TensorFlow function, such as a model from tf.saved_model.load(), was called on a "
                          "symbolic Keras input."),
       .advice = SL_TEXT(
           "explain", "Load the model with keras.models.load_model(), or wrap it in a layer, such as hub.KerasLayer."),
       .example = "_SymbolicException: Inputs to eager execution function cannot be Keras symbolic tensors, but found "
                  "[<tf.Tensor 'input_1:0'>]"},
  };
}

}  // namespace savelens
