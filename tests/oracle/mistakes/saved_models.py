"""Saving a SavedModel, loading one, and calling what was loaded."""

import os
import pickle
from pathlib import Path

import keras
import tensorflow as tf

from tests.oracle.mistakes import explained, suspected
from tests.oracle.mistakes.support import SPEC, Affine, X, exported, network, truncated


def save_function(function, specs=(SPEC,)):
    module = tf.Module()
    module.serve = tf.function(function, input_signature=specs)
    tf.saved_model.save(module, "exported", signatures=module.serve)
    return "exported"


def signature():
    return tf.saved_model.load(exported()).signatures["serving_default"]


@explained("program/wrong-call", "attribute")
def variable_not_tracked():
    gain = tf.Variable(2.0, name="gain")
    save_function(lambda x: x * gain)


@explained("program/wrong-call", "attribute")
def table_not_tracked():
    table = tf.lookup.StaticHashTable(tf.lookup.KeyValueTensorInitializer(["a"], [1]), -1)
    save_function(lambda x: table.lookup(x), [tf.TensorSpec([None], tf.string)])


@explained("program/wrong-call", "tf.Module")
def plain_object_saved():
    tf.saved_model.save(object(), "exported")


@explained("program/wrong-call", "input_signature")
def signature_without_input_shapes():
    tf.saved_model.save(Affine(), "exported", signatures=tf.function(lambda x: x))


@explained("program/wrong-call", "tf.function")
def signature_is_a_plain_function():
    tf.saved_model.save(Affine(), "exported", signatures={"serving_default": lambda x: x})


@explained("program/wrong-call", "dictionary")
def signature_returns_nested_outputs():
    save_function(lambda x: {"boxes": [x, x]})


@explained("program/wrong-call", "tf.function")
def saved_inside_a_function():
    module = Affine()
    tf.function(lambda: tf.saved_model.save(module, "exported"))()


@explained("program/wrong-call", "exported")
def builder_given_a_used_folder():
    tf.compat.v1.saved_model.Builder(exported())


@explained("program/not-serializable", "pickle")
def loaded_model_pickled():
    pickle.dumps(tf.saved_model.load(exported()))


@explained("file/wrong-path", "folder")
def saved_model_pb_given_instead_of_its_folder():
    tf.saved_model.load(exported() + "/saved_model.pb")


@suspected("file/wrong-path", "load_model")
def archive_given_to_saved_model_load():
    network(keras).save("model.keras")
    tf.saved_model.load("model.keras")


@explained("file/wrong-path", "saved_model.pb", "one level")
def parent_of_the_version_folder_given():
    exported("models/1")
    tf.saved_model.load("models")


@explained("savedmodel/missing-variables", "variables")
def index_of_the_variables_not_copied():
    os.remove(exported() + "/variables/variables.index")
    tf.saved_model.load("exported")


@explained("parse/truncated", "saved_model.pb")
def graph_half_copied():
    truncated(exported() + "/saved_model.pb")
    tf.saved_model.load("exported")


@explained("savedmodel/missing-asset", "words.txt")
def vocabulary_not_copied():
    Path("words.txt").write_text("a\nb\n")
    module = tf.Module()
    module.table = tf.lookup.StaticHashTable(
        tf.lookup.TextFileInitializer("words.txt", tf.string, -2, tf.int64, -1), -1
    )
    tf.saved_model.save(module, "exported")
    os.remove("exported/assets/words.txt")
    tf.saved_model.load("exported")


@explained("savedmodel/tags", "serve")
def wrong_tag():
    tf.saved_model.load(exported(), tags=["train"])


@explained("savedmodel/no-signature", "serving_default")
def saved_without_signatures():
    tf.saved_model.save(tf.Module(), "exported")
    tf.saved_model.load("exported").signatures["serving_default"]


@explained("savedmodel/no-signature", "predict")
def signature_of_another_name():
    tf.saved_model.load(exported()).signatures["predict"]


@explained("program/wrong-call", "signatures")
def loaded_object_called():
    tf.saved_model.load(exported())(X)


@explained("program/wrong-call", "predict", "signatures")
def loaded_object_asked_to_predict():
    tf.saved_model.load(exported()).predict(X)


@explained("program/wrong-call", "summary", "load_model")
def loaded_object_asked_for_a_summary():
    network(keras).export("exported", verbose=False)
    tf.saved_model.load("exported").summary()


@explained("program/wrong-call", "keyword")
def signature_given_positional_arguments():
    path = save_function(lambda a, b: a + b, [SPEC, tf.TensorSpec([None, 3], name="mask")])
    tf.saved_model.load(path).signatures["serving_default"](tf.constant(X), tf.constant(X))


@explained("program/wrong-call", "features")
def signature_given_a_wrong_keyword():
    signature()(inputs=tf.constant(X))


@explained("program/wrong-call", "float", "cast")
def signature_given_a_wrong_type():
    signature()(features=tf.ones((2, 3), tf.float64))


@explained("program/wrong-call", "shape")
def function_given_a_wrong_shape():
    tf.saved_model.load(exported()).score(tf.ones((2, 5)))


@explained("program/wrong-call", "training")
def function_called_in_a_way_never_traced():
    module = tf.Module()
    module.run = tf.function(lambda x, training: x * 2 if training else x)
    module.run(X, training=False)
    tf.saved_model.save(module, "exported")
    tf.saved_model.load("exported").run(X, training=True)


@explained("program/wrong-call", "input_signature")
def function_never_traced():
    module = tf.Module()
    module.run = tf.function(lambda x: x)
    tf.saved_model.save(module, "exported")
    tf.saved_model.load("exported").run(X)
