"""Whole checkpoints that TensorFlow's reader refuses."""

import google_crc32c
import numpy as np
import pytest
import tensorflow as tf

v1 = tf.compat.v1
TYPES = ["float16", "bfloat16", "float32", "uint16", "uint32", "uint64", "int8", "bool"]
SLICING = tf.train.experimental.MaxShardSizePolicy(500)


def rules(report):
    return [finding["rule"] for finding in report["findings"] if finding["severity"] != "note"]


def values(dtype):
    return tf.cast(tf.reshape(tf.range(2000) % 100, [100, 20]), dtype)


def refusal(load):
    try:
        load()
    except tf.errors.InvalidArgumentError as error:
        return error.message
    return None


def module(value):
    root = tf.Module()
    root.w = tf.Variable(value)
    return root


def restored(prefix, dtype):
    root = module(tf.zeros([100, 20], dtype))
    tf.train.Checkpoint(root).read(str(prefix)).assert_existing_objects_matched()
    return root.w


@pytest.mark.parametrize("dtype", TYPES)
def test_a_sliced_checkpoint_is_refused_for_some_types(savelens, tmp_path, dtype):
    options = tf.train.CheckpointOptions(experimental_sharding_callback=SLICING)
    prefix = tf.train.Checkpoint(module(values(dtype))).save(str(tmp_path / "run/model"), options)
    said = refusal(lambda: restored(prefix, dtype))
    report = savelens("diagnose", prefix, status=1 if said else 0)
    assert rules(report) == (["checkpoint/slice-type"] if said else [])
    if said:
        assert report["findings"][0]["tensorflow_says"] in said
        copy = savelens("fix", prefix, "-o", tmp_path / "copy")["open"]
        np.testing.assert_array_equal(restored(copy, dtype), values(dtype))


def test_a_sliced_saved_model_is_written_whole(savelens, tmp_path):
    root = module(values("float16"))
    root.call = tf.function(lambda x: x * root.w, input_signature=[tf.TensorSpec([], "float16")])
    options = tf.saved_model.SaveOptions(experimental_sharding_callback=SLICING)
    tf.saved_model.save(root, str(tmp_path / "m"), root.call, options)
    assert "half not supported" in refusal(lambda: tf.saved_model.load(str(tmp_path / "m")))
    assert rules(savelens("diagnose", tmp_path / "m", status=1)) == ["checkpoint/slice-type"]
    copy = savelens("fix", tmp_path / "m", "-o", tmp_path / "copy")["open"]
    loaded = tf.saved_model.load(copy)
    np.testing.assert_array_equal(loaded.call(1), values("float16"))


def partitioned(parts):
    partitioner = v1.fixed_size_partitioner(parts) if parts else None
    v1.get_variable("w", [6, 2], tf.float16, v1.constant_initializer(7), partitioner=partitioner)
    return v1.train.Saver()


@pytest.mark.parametrize("saved", [0, 2])
@pytest.mark.parametrize("wanted", [0, 2, 3])
def test_partitions_of_float16_must_be_the_same(savelens, tmp_path, saved, wanted):
    prefix, meta = str(tmp_path / "run/model"), str(tmp_path / "other.meta")
    with tf.Graph().as_default(), v1.Session() as session:
        saver = partitioned(saved)
        session.run(v1.global_variables_initializer())
        saver.save(session, prefix)
    assert rules(savelens("diagnose", prefix)) == []
    with tf.Graph().as_default(), v1.Session() as session:
        saver = partitioned(wanted)
        saver.export_meta_graph(meta)
        said = refusal(lambda: saver.restore(session, prefix))
        report = savelens("diagnose", prefix, "--against", meta, status=1 if said else 0)
        assert rules(report) == (["checkpoint/slice-type"] if said else [])
        if said and not wanted:
            copy = savelens("fix", prefix, "--against", meta, "-o", tmp_path / "copy")["open"]
            assert rules(savelens("diagnose", copy)) == []
            saver.restore(session, copy)
            assert session.run(v1.global_variables()[0]).ravel().tolist() == [7] * 12


def with_header(index, header):
    """The first block begins with the header, which has the empty key and six bytes."""
    data = bytearray(index.read_bytes())
    assert data[:3] == bytes([0, 0, 6])

    def masked(end):
        crc = google_crc32c.value(bytes(data[:end]))
        return ((crc >> 15 | crc << 17) + 0xA282EAD8 & 0xFFFFFFFF).to_bytes(4, "little")

    end = next(end for end in range(len(data)) if masked(end) == data[end : end + 4])
    data[3:9] = header
    data[end : end + 4] = masked(end)
    index.write_bytes(data)


@pytest.mark.parametrize("version", [b"\x10\x02", b"\x18\x01"], ids=["min_consumer", "bad_consumers"])
def test_a_header_that_rules_tensorflow_out(savelens, tmp_path, version):
    prefix = tf.train.Checkpoint(module(1.0)).save(str(tmp_path / "model"))
    with_header(tmp_path / "model-1.index", b"\x08\x01\x1a\x02" + version)
    with pytest.raises(Exception, match="Please upgrade TensorFlow"):
        tf.train.load_checkpoint(prefix)
    assert rules(savelens("diagnose", prefix, status=1)) == ["checkpoint/unsupported"]


def test_a_variant_from_a_big_endian_machine(savelens, tmp_path):
    root = tf.train.Checkpoint(iterator=iter(tf.data.Dataset.range(3)))
    prefix = root.save(str(tmp_path / "model"))
    with_header(tmp_path / "model-1.index", b"\x08\x01\x10\x01\x1a\x00")
    [key] = [
        key
        for key, dtype in tf.train.load_checkpoint(prefix).get_variable_to_dtype_map().items()
        if dtype == tf.variant
    ]
    with pytest.raises(tf.errors.UnimplementedError, match="different endianness"):
        tf.raw_ops.RestoreV2(prefix=prefix, tensor_names=[key], shape_and_slices=[""], dtypes=[tf.variant])
    assert "checkpoint/unsupported" in rules(savelens("diagnose", prefix, status=1))
