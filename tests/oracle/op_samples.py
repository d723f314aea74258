"""A use of each op that public models have, for the shapes that it gives. `t` makes tensors of ones."""

from functools import partial

import numpy as np
import tensorflow as tf

v1, raw = tf.compat.v1, tf.raw_ops
B = None  # The batch, which is open.


def sparse(t):
    return tf.sparse.from_dense(t(B, 5))


def words(t):
    return tf.strings.as_string(t(B))


def old_loop(t):
    steps = tf.transpose(t(B, 6, 3), [1, 0, 2])
    return tf.scan(lambda state, step: tf.tanh(state + step), steps, tf.zeros_like(steps[0]))


def growing_loop(t):
    grow = lambda i, x: (i + 1, tf.concat([x, x], 1))  # noqa: E731
    return tf.while_loop(lambda i, x: i < 2, grow, [0, t(B, 3)], [tf.TensorShape([]), tf.TensorShape([None, None])])


def parsed(t):
    features = {"a": tf.io.FixedLenFeature([2], tf.float32, [0, 0]), "b": tf.io.VarLenFeature(tf.int64)}
    return tf.io.parse_example(tf.fill(tf.shape(t(B)), ""), features)


def queued(t):
    queue = v1.FIFOQueue(4, [tf.float32], [[3]])
    with tf.control_dependencies([queue.enqueue_many(t(2, 3))]):
        return queue.dequeue_many(2)


def resized(t):
    x = t(B, 6, 8, 3)
    return tf.image.resize(x, tf.cast(tf.cast(tf.shape(x)[1:3], tf.float32) * 1.5, tf.int32))


def heads(t):
    x = t(B, 7, 12)
    split = tf.transpose(tf.reshape(x, [tf.shape(x)[0], -1, 3, 4]), [0, 2, 1, 3])
    return tf.reshape(tf.matmul(split, split, transpose_b=True), tf.concat([tf.shape(x)[:1], [-1]], 0))


def block_lstm(t):
    state, peephole = t(B, 4), t(4)
    settings = {"wci": peephole, "wcf": peephole, "wco": peephole, "w": t(7, 16), "b": t(16)}
    return raw.BlockLSTM(seq_len_max=5, x=t(5, B, 3), cs_prev=state, h_prev=state, **settings)


SAMPLES = [
    lambda t: tf.nn.conv2d(t(B, 9, 8, 3), t(3, 2, 3, 5), 2, "VALID"),
    lambda t: tf.nn.conv2d(t(B, 9, 8, 3), t(3, 2, 3, 5), 1, [[0, 0], [1, 2], [0, 1], [0, 0]]),
    lambda t: tf.nn.conv1d(t(B, 9, 3), t(3, 3, 5), 2, "SAME"),
    lambda t: tf.nn.conv3d(t(B, 5, 6, 7, 2), t(2, 2, 3, 2, 4), [1, 1, 2, 2, 1], "VALID"),
    lambda t: tf.nn.atrous_conv2d(t(B, 9, 10, 3), t(3, 3, 3, 2), 2, "SAME"),
    lambda t: tf.nn.separable_conv2d(t(B, 9, 8, 3), t(3, 3, 3, 2), t(1, 1, 6, 4), [1, 2, 2, 1], "SAME"),
    lambda t: tf.nn.conv2d_transpose(x := t(B, 4, 4, 3), t(3, 3, 5, 3), [tf.shape(x)[0], 8, 8, 5], 2),
    lambda t: tf.nn.conv3d_transpose(t(2, 2, 2, 2, 3), t(2, 2, 2, 5, 3), [2, 4, 4, 4, 5], 2),
    lambda t: tf.nn.dilation2d(t(B, 9, 8, 3), t(2, 3, 3), [1, 2, 1, 1], "VALID", "NHWC", [1, 2, 1, 1]),
    lambda t: [tf.nn.max_pool2d(t(B, 9, 8, 3), 3, 2, "VALID"), tf.nn.avg_pool3d(t(B, 5, 5, 5, 2), 2, 2, "SAME")],
    lambda t: tf.nn.max_pool_with_argmax(t(B, 8, 8, 3), 2, 2, "SAME"),
    lambda t: v1.nn.fused_batch_norm(t(B, 4, 4, 3), t(3), t(3))[:3],
    lambda t: [tf.nn.lrn(t(B, 4, 4, 3)), tf.nn.moments(t(B, 4, 3), [0, 1]), tf.nn.l2_normalize(t(B, 3), 1)],
    lambda t: [tf.nn.depth_to_space(t(B, 3, 3, 8), 2), tf.nn.space_to_depth(t(B, 4, 6, 2), 2)],
    lambda t: tf.image.extract_patches(t(B, 9, 8, 3), [1, 3, 3, 1], [1, 2, 2, 1], [1, 1, 1, 1], "VALID"),
    lambda t: [tf.nn.dropout(t(B, 5), 0.5), tf.nn.gelu(t(B, 5)), tf.nn.softmax(t(B, 4, 5), 1), tf.nn.crelu(t(B, 2))],
    lambda t: tf.nn.softmax_cross_entropy_with_logits(t(B, 4, 5), t(B, 4, 5)),
    lambda t: tf.raw_ops.SoftmaxCrossEntropyWithLogits(features=t(1, 5), labels=t(3, 5)),
    lambda t: tf.linalg.triangular_solve(t(4, 3, 3), t(3, 2)),
    lambda t: tf.nn.sparse_softmax_cross_entropy_with_logits(tf.cast(t(B), tf.int32), t(B, 5)),
    lambda t: tf.nn.sampled_softmax_loss(t(9, 4), t(9), tf.cast(t(B, 1), tf.int64), t(B, 4), 3, 9),
    lambda t: [tf.nn.top_k(t(B, 7), 3), tf.argmax(t(B, 4, 7), 1), tf.argsort(t(B, 7)), tf.sort(t(B, 7))],
    lambda t: tf.nn.embedding_lookup([t(5, 4), t(5, 4)], tf.cast(t(B, 3), tf.int32)),
    lambda t: tf.nn.ctc_greedy_decoder(t(5, 2, 4), [5, 5]),
    lambda t: tf.nn.ctc_beam_search_decoder(t(5, 2, 4), [5, 5], top_paths=2),
    lambda t: [tf.einsum("bij,jkl->bikl", t(B, 3, 4), t(4, 2, 5)), tf.einsum("...i,ij->...j", t(B, 3, 4), t(4, 2))],
    lambda t: [tf.tensordot(t(B, 3, 4), t(4, 5), 1), tf.matmul(t(B, 1, 3, 4), t(2, 5, 4), adjoint_b=True)],
    lambda t: [t(B, 5, 6)[..., None, 1:-1:2], t(B, 5, 6)[:, -1], t(4, 5)[::-1, 3:0:-2], t(B, 5)[1:, None]],
    lambda t: [tf.slice(t(B, 5, 6), [0, 1, 2], [-1, 2, -1]), tf.reverse(t(B, 3), [1]), tf.roll(t(B, 3), 1, 1)],
    lambda t: [tf.split(t(B, 6), 3, 1), tf.split(t(B, 6), [1, -1, 2], -1), tf.unstack(t(B, 2, 3), axis=1)],
    lambda t: [tf.stack([t(B, 3)] * 2, -1), tf.tile(t(B, 1, 3), [1, 4, 2]), tf.repeat(t(B, 3), 2, 1)],
    lambda t: [tf.pad(t(B, 3, 4), [[0, 0], [1, 2], [0, 1]], mode) for mode in ("CONSTANT", "REFLECT")],
    lambda t: [tf.squeeze(t(2, 1, 3, 1)), tf.squeeze(t(B, 1, 3), 1), tf.broadcast_to(t(3), [2, 4, 3])],
    lambda t: [
        tf.gather(t(B, 5, 3), [[0, 1]], axis=1),
        tf.gather(t(B, 5, 3), tf.cast(t(B, 2), tf.int32), batch_dims=1),
    ],
    lambda t: [tf.gather_nd(t(4, 5, 3), [[0, 1], [1, 1]]), tf.scatter_nd([[0], [2]], t(2, 3), [4, 3])],
    lambda t: [tf.boolean_mask(t(B, 3), t(B) > 0), tf.where(t(B, 3) > 0), tf.where(t(B, 1) > 0, t(B, 3), 0.0)],
    lambda t: [tf.one_hot(tf.cast(t(B, 2), tf.int32), 5, axis=1), tf.sequence_mask(tf.cast(t(B), tf.int32), 4)],
    lambda t: [tf.range(2, 11, 3), tf.range(0.0, 1.0, 0.1), tf.linspace(0.0, 1.0, 5), tf.meshgrid(t(3), t(4))],
    lambda t: [tf.eye(3, batch_shape=[2]), tf.linalg.diag_part(t(B, 3, 4)), tf.linalg.band_part(t(B, 3, 3), -1, 0)],
    lambda t: [tf.linalg.svd(t(B, 3, 4)), tf.linalg.qr(t(B, 4, 3)), tf.linalg.det(t(B, 3, 3)), tf.linalg.eigh(t(3, 3))],
    lambda t: [tf.reduce_logsumexp(t(B, 3, 4), -1, True), tf.norm(t(B, 3), axis=1), tf.reduce_all(t(B, 3) > 0)],
    lambda t: [tf.math.unsorted_segment_mean(t(4, 3), [0, 1, 0, 1], 2), tf.math.segment_sum(t(4, 3), [0, 0, 1, 1])],
    lambda t: [tf.unique_with_counts(t(6)), tf.math.bincount([1, 2], minlength=4, maxlength=4), tf.cumsum(t(B, 3), 1)],
    lambda t: tf.dynamic_stitch([[0, 2], [1]], tf.dynamic_partition(t(3, 2), [0, 1, 0], 2)),
    lambda t: [tf.random.normal(tf.shape(t(B, 3))), tf.random.categorical(t(B, 4), 2), tf.random.gamma([3], t(2))],
    lambda t: [
        tf.random.stateless_uniform([2, 3], [1, 2]),
        tf.bitcast(t(B, 3), tf.uint8),
        tf.searchsorted(t(2, 4), t(2, 3)),
    ],
    lambda t: [tf.signal.stft(t(B, 64), 16, 8), tf.signal.irfft(tf.signal.rfft(t(B, 16))), tf.signal.dct(t(B, 8))],
    lambda t: raw.Mfcc(
        spectrogram=raw.AudioSpectrogram(input=t(900, 1), window_size=400, stride=160), sample_rate=16000
    ),
    lambda t: [
        tf.image.resize(t(B, 5, 5, 3), [7, 9], way) for way in ("bilinear", "nearest", "bicubic", "area", "lanczos3")
    ],
    lambda t: tf.image.crop_and_resize(t(2, 5, 5, 3), t(4, 4), [0, 0, 1, 1], [3, 2]),
    lambda t: [tf.image.rgb_to_grayscale(t(B, 4, 4, 3)), tf.image.per_image_standardization(t(4, 4, 3))],
    lambda t: [tf.image.resize_with_crop_or_pad(t(B, 6, 6, 3), 4, 8), tf.image.random_flip_left_right(t(4, 4, 3))],
    lambda t: tf.image.non_max_suppression_with_scores(t(6, 4), t(6), 3),
    lambda t: tf.image.combined_non_max_suppression(t(B, 6, 1, 4), t(B, 6, 2), 3, 5),
    lambda t: tf.io.decode_png(tf.io.encode_png(tf.cast(t(4, 4, 3), tf.uint8)), 3),
    lambda t: [tf.strings.split(words(t), ".").to_tensor(), tf.strings.to_hash_bucket_fast(words(t), 7)],
    lambda t: [tf.strings.reduce_join(tf.strings.as_string(t(B, 3)), 1), tf.strings.unicode_decode(words(t), "UTF-8")],
    lambda t: [tf.sparse.to_dense(tf.sparse.reshape(sparse(t), [-1, 1, 5])), tf.sparse.fill_empty_rows(sparse(t), 0.0)],
    lambda t: [tf.sparse.sparse_dense_matmul(sparse(t), t(5, 2)), tf.sparse.concat(1, [sparse(t)] * 2)],
    lambda t: tf.nn.safe_embedding_lookup_sparse(t(4, 3), tf.cast(sparse(t), tf.int64)),
    lambda t: tf.quantization.dequantize(*tf.quantization.quantize(t(B, 3), 0.0, 2.0, tf.quint8)),
    lambda t: tf.quantization.fake_quant_with_min_max_vars(t(B, 3), 0.0, 2.0),
    lambda t: tf.cond(tf.reduce_sum(t(B)) > 0, partial(tf.abs, t(B, 3)), partial(tf.abs, t(B, 4))),
    lambda t: tf.switch_case(tf.cast(t(), tf.int32), [partial(tf.square, t(B, 3)), partial(tf.negative, t(B, 3))]),
    lambda t: tf.map_fn(lambda row: tf.stack([row, row]), t(B, 3)),
    lambda t: tf.function(lambda x: tf.concat([x, x], 1))(t(B, 3)),
    lambda t: v1.data.make_one_shot_iterator(tf.data.Dataset.from_tensors(np.ones((2, 3))).batch(1)).get_next(),
    old_loop,
    growing_loop,
    parsed,
    queued,
    resized,
    heads,
    block_lstm,
]
