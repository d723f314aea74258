"""Real training runs: where they diverge, and the folders that resume them."""

import shutil

import keras
import numpy as np
import pytest
import tensorflow as tf
import tf_keras

from tools.fixtures.training_runs import DIVERGING, SOUND, network, train


def states(report):
    return [step["state"] for step in report["steps"]]


@pytest.mark.parametrize("name", SOUND)
def test_sound_training_does_not_alarm(savelens, tmp_path, name):
    train(SOUND[name], tmp_path)
    report = savelens("steps", tmp_path)
    assert set(states(report)) == {"sound"}
    assert report["onset"] is None


@pytest.mark.parametrize("name", DIVERGING)
def test_the_onset_is_where_the_loss_takes_off(savelens, tmp_path, name):
    losses = train(DIVERGING[name], tmp_path / "run")
    # The first save has no loss, and the saves count from 1.
    first_bad = next(i for i in range(1, len(losses)) if not losses[i] < 10 * losses[i - 1]) + 2
    report = savelens("steps", tmp_path / "run")
    assert report["onset"]["step"] == f"ckpt-{first_bad}"
    assert report["last_sound"].endswith(f"ckpt-{first_bad - 1}")
    np.testing.assert_allclose([step["loss"] for step in report["steps"][1 : first_bad - 1]], losses[: first_bad - 2])
    savelens("fix", tmp_path / "run", "--resume-from", report["last_sound"], "-o", tmp_path / "copy")
    model = network(DIVERGING[name].network)
    manager = tf.train.CheckpointManager(tf.train.Checkpoint(model=model), str(tmp_path / "copy"), 3)
    manager.checkpoint.restore(manager.latest_checkpoint).assert_existing_objects_matched().expect_partial()
    assert manager.save().endswith(f"ckpt-{first_bad}")


def test_the_figures_of_epochs_are_numpy_s(savelens, tmp_path):
    model = network("normalized")
    model.get_layer("first").trainable = False
    model.compile("adam", "mse")
    heads = []
    keep = keras.callbacks.LambdaCallback(
        on_epoch_end=lambda *_: heads.append(np.concatenate([w.ravel() for w in model.get_layer("out").get_weights()]))
    )
    saving = keras.callbacks.ModelCheckpoint(
        str(tmp_path / "net50-{loss:.2f}-{epoch}.weights.h5"), save_weights_only=True
    )
    model.fit(np.random.rand(64, 8), np.random.rand(64, 1), epochs=11, verbose=0, callbacks=[saving, keep])
    report = savelens("steps", tmp_path)
    assert report["last_sound"].endswith("-11.weights.h5")
    assert len(report["unmoved"]) == 1
    [head] = (layer for layer in report["layers"] if np.isclose(layer["norm"][0], np.linalg.norm(heads[0])))
    np.testing.assert_allclose(head["largest"], np.abs(heads).max(1), rtol=1e-6)
    changes = np.linalg.norm(np.diff(heads, axis=0), axis=1) / np.linalg.norm(heads[1:], axis=1)
    np.testing.assert_allclose(head["change"][1:], changes, rtol=1e-4)


def test_numbered_exports_roll_back_to_a_folder_that_can_be_served(savelens, tmp_path):
    model = network("dense")
    kernel = model.get_layer("second").kernel
    for version, factor in ((8, 1), (9, 1.1), (10, 500), (11, np.nan)):
        kernel.assign(kernel * factor)
        model.export(str(tmp_path / "export" / str(version)), verbose=False)
    shutil.copytree(tmp_path / "export/8/variables", tmp_path / "export/12/variables")
    assert states(savelens("steps", tmp_path / "export/11")) == [
        "sound",
        "sound",
        "exploded",
        "non_finite",
        "being_written",
    ]
    copy = savelens("fix", tmp_path / "export/11", "--only", "values/non-finite", "-o", tmp_path / "copy")["open"]
    assert copy == str(tmp_path / "copy/9")
    assert np.isfinite(tf.saved_model.load(copy).serve(tf.ones([1, 8]))).all()


def test_an_epoch_of_keras_2_is_resumed_as_it_was_saved(savelens, tmp_path):
    model = tf_keras.Sequential([tf_keras.Input((3, 2)), tf_keras.layers.LSTM(2)])
    for epoch, factor in ((1, 1), (2, 1.1), (3, np.nan)):
        model.set_weights([weight * factor for weight in model.get_weights()])
        model.save(tmp_path / f"run/epoch-{epoch}.h5")
    for name, option in (("a", ["--resume-from", "epoch-2.h5"]), ("b", ["--only", "values/non-finite"])):
        savelens("fix", tmp_path / "run/epoch-3.h5", *option, "-o", tmp_path / name)
        assert (tmp_path / name / "epoch-2.h5").read_bytes() == (tmp_path / "run/epoch-2.h5").read_bytes()


def test_metrics_counters_and_the_end_of_a_warm_up_do_not_alarm(savelens, tmp_path):
    random = np.random.default_rng(0)
    layers = {name: tf.Variable(random.normal(0, 0.01, (8, 8))) for name in ("first", "second")}
    auc, usage = tf_keras.metrics.AUC(), tf.Variable(tf.zeros([8]), trainable=False)
    manager = tf.train.CheckpointManager(tf.train.Checkpoint(auc=auc, usage=usage, **layers), str(tmp_path), None)
    for step in range(8):
        if step == 4:
            auc.update_state(random.random(500) > 0.5, random.random(500))
            layers["first"].assign(layers["first"] * 40)
        manager.save(100 * step)
        usage.assign_add(tf.fill([8], 4e7))
    assert set(states(savelens("steps", tmp_path))) == {"sound"}


@pytest.mark.parametrize("pattern", ["m-{loss:.2f}-e{epoch}.weights.h5", "loss{loss:.0f}-epoch{epoch:02d}.weights.h5"])
@pytest.mark.parametrize("end", [1.0, np.nan])
def test_a_loss_before_the_epoch_does_not_order_the_run(savelens, tmp_path, pattern, end):
    model = keras.Sequential([keras.Input((4,)), keras.layers.Dense(2)])
    names = [pattern.format(loss=loss, epoch=i + 1) for i, loss in enumerate([90.0, 30.0, 7.0, end])]
    for name in names:
        model.save_weights(tmp_path / name)
    assert [step["name"] for step in savelens("steps", tmp_path)["steps"]] == names
    copy = savelens("fix", tmp_path, "--resume-from", 2, "-o", tmp_path.with_name(tmp_path.name + "-copy"))
    assert copy["open"].endswith(names[1])


def test_the_open_step_is_known_though_tensorflow_takes_a_pattern_for_it(savelens, tmp_path):
    (tmp_path / "run").mkdir()
    for step, size in enumerate([1.0, 1.1, 400.0], 1):
        path = str(tmp_path / f"run/ckpt-{step}-00000-of-00001")
        tf.raw_ops.Save(filename=path, tensor_names=["head/kernel"], data=[tf.fill([2, 2], size)])
    copy = savelens("fix", tmp_path / "run", "--only", "values/exploded", "-o", tmp_path / "copy")
    assert tf.train.load_variable(copy["open"], "head/kernel").max() == np.float32(1.1)
