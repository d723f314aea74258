"""Small models with the placement faults that people meet, as graphs, checkpoints and SavedModels.

Each function writes into a new folder and returns the path to open. None needs the devices that it names.
"""

import functools

import tensorflow as tf

v1 = tf.compat.v1


def dense(name="dense"):
    x = v1.placeholder(tf.float32, [None, 4], name="x")
    with v1.variable_scope(name, use_resource=False):
        return x, tf.nn.relu(x @ v1.get_variable("kernel", [4, 3]) + v1.get_variable("bias", [3]))


def write_graph(folder, name, **devices):
    """The devices are set afterwards, as a script would: Python corrects or refuses these."""
    graph = v1.get_default_graph().as_graph_def()
    for node in graph.node:
        node.device = devices.get(node.name, node.device)
    tf.io.write_graph(graph, str(folder), name, as_text=name.endswith("txt"))
    return folder / name


def write_values(prefix, meta):
    """Through a copy of the graph that has no devices, since the graph itself cannot be placed."""
    with tf.Graph().as_default(), v1.Session() as session:
        saver = v1.train.import_meta_graph(meta, clear_devices=True)
        session.run(v1.global_variables_initializer())
        saver.save(session, str(prefix), write_meta_graph=False, write_state=False)


def write_checkpoint(folder, meta=None):
    meta = meta or v1.train.Saver().export_meta_graph()
    (folder / "model.ckpt.meta").write_bytes(meta.SerializeToString())
    write_values(folder / "model.ckpt", meta)
    v1.train.update_checkpoint_state(str(folder), "model.ckpt")
    return folder / "model.ckpt.meta"


def write_saved_model(folder, x, y):
    builder = v1.saved_model.Builder(str(folder))
    signatures = {"serving_default": v1.saved_model.predict_signature_def({"x": x}, {"y": y})}
    with v1.Session(config=v1.ConfigProto(allow_soft_placement=True)) as session:
        session.run(v1.global_variables_initializer())
        builder.add_meta_graph_and_variables(session, ["serve"], signatures, main_op=v1.tables_initializer())
    builder.save()
    return folder


def class_drags_string_op(folder):
    with tf.device("/gpu:0"):
        score = tf.tanh(v1.placeholder(tf.float32), name="score")
    with v1.colocate_with(score):
        tf.as_string(score, name="label")
    return write_graph(folder, "graph.pb", label="")


def class_joins_two_gpus(folder):
    with tf.device("/gpu:0"):
        left = tf.tanh(v1.placeholder(tf.float32), name="left")
    with v1.colocate_with(left):
        tf.square(left, name="right")
    return write_graph(folder, "graph.pbtxt", right="/device:GPU:1")


def misspelt_device(folder, name, device):
    tf.tanh(v1.placeholder(tf.float32), name="layer")
    return write_graph(folder, name, layer=device)


def int32_matmul(folder):
    with tf.device("/gpu:0"):
        for dtype in tf.float32, tf.int32:
            x = v1.placeholder(dtype, [2, 2])
            tf.matmul(x, x)
    return write_graph(folder, "graph.pbtxt")


def four_towers(folder):
    with tf.device("/cpu:0"):
        _, y = dense()
    for tower in range(4):
        with tf.device(f"/gpu:{tower}"), tf.name_scope(f"tower_{tower}"):
            tf.reduce_mean(tf.square(y))
    return write_checkpoint(folder)


def int32_step(folder):
    with tf.device("/gpu:0"):
        step = v1.Variable(0, name="global_step", trainable=False, use_resource=False)
        v1.train.GradientDescentOptimizer(0.1).minimize(tf.reduce_mean(dense()[1]), step)
    return write_checkpoint(folder)


def parameter_servers(folder):
    with v1.device(v1.train.replica_device_setter(ps_tasks=2, worker_device="/job:worker/task:0/gpu:0")):
        dense()
    return write_checkpoint(folder)


def reference_drags_cpu_op(folder):
    with tf.device("/gpu:0"):
        epoch = v1.Variable(0, dtype=tf.int64, name="epoch", use_resource=False)
    tf.raw_ops.CountUpTo(ref=epoch, limit=3, name="next_epoch")
    meta = v1.train.Saver().export_meta_graph()
    # Python has copied the variable's device to it. Without that, only the edge binds it.
    node = next(node for node in meta.graph_def.node if node.name == "next_epoch")
    node.device = ""
    node.attr.pop("_class", None)
    return write_checkpoint(folder, meta)


def all_but_save_on_gpu(folder):
    """The first error names SaveV2, so that is the one node that gets moved back."""
    dense()
    meta = v1.train.Saver().export_meta_graph()
    for node in meta.graph_def.node:
        node.device = "" if node.op == "SaveV2" else "/device:GPU:0"
    return write_checkpoint(folder, meta)


def saver_in_gpu_scope(folder, device):
    with tf.device(device):
        dense()
        meta = v1.train.Saver().export_meta_graph()
    return write_checkpoint(folder, meta)


def sparse_momentum(folder):
    """The sparse update has no GPU kernel."""
    with tf.device("/gpu:0"):
        embedding = v1.get_variable("embedding", [10, 8], use_resource=False)
        rows = tf.gather(embedding, v1.placeholder(tf.int32, [None]))
        v1.train.MomentumOptimizer(0.1, 0.9).minimize(tf.reduce_sum(rows))
    return write_checkpoint(folder)


def second_gpu(folder):
    with tf.device("/gpu:1"):
        dense()
    return write_checkpoint(folder)


def exported_with_gpu(folder):
    with tf.device("/gpu:0"):
        x, y = dense()
    return write_saved_model(folder, x, y)


def table_on_gpu(folder):
    with tf.device("/gpu:0"):
        words = v1.placeholder(tf.string, [None], name="words")
        table = v1.lookup.StaticHashTable(tf.lookup.KeyValueTensorInitializer(["cat", "dog"], [1, 2]), 0)
        rows = tf.gather(v1.get_variable("embedding", [3, 4], use_resource=False), table.lookup(words))
    return write_saved_model(folder, words, rows)


def remote_job_in_function(folder):
    """It loads, and the first call fails."""

    def predict(x):
        with tf.device("/job:worker/task:1"):
            return tf.matmul(x, module.kernel, name="logits")

    with tf.__internal__.eager_context.eager_mode():
        module = tf.Module()
        module.kernel = tf.Variable(tf.ones([4, 3]))
        module.predict = tf.function(predict, [tf.TensorSpec([None, 4])], autograph=False)
        tf.saved_model.save(module, str(folder))
    return folder


# By name: what writes it, and the number of GPUs on which it fails.
MODELS = {
    "class-drags-string-op": (class_drags_string_op, 1),
    "class-joins-two-gpus": (class_joins_two_gpus, 2),
    "device-without-colon": (functools.partial(misspelt_device, name="graph.pbtxt", device="/gpu0"), 1),
    "device-without-slash": (functools.partial(misspelt_device, name="graph.pb", device="GPU:0"), 1),
    "int32-matmul": (int32_matmul, 1),
    "four-towers": (four_towers, 2),
    "int32-step": (int32_step, 1),
    "parameter-servers": (parameter_servers, 1),
    "reference-drags-cpu-op": (reference_drags_cpu_op, 1),
    "all-but-save-on-gpu": (all_but_save_on_gpu, 1),
    "saver-on-first-gpu": (functools.partial(saver_in_gpu_scope, device="/gpu:0"), 1),
    "saver-on-second-gpu": (functools.partial(saver_in_gpu_scope, device="/gpu:1"), 2),
    "sparse-momentum": (sparse_momentum, 1),
    "second-gpu-of-none": (second_gpu, 0),
    "second-gpu-of-one": (second_gpu, 1),
    "exported-with-gpu": (exported_with_gpu, 0),
    "table-on-gpu": (table_on_gpu, 1),
    "remote-job-in-function": (remote_job_in_function, 1),
}


def write_model(name, parent):
    """Returns the path to open and the number of GPUs."""
    write, gpus = MODELS[name]
    (parent / name).mkdir()
    with tf.Graph().as_default():
        return write(parent / name), gpus
