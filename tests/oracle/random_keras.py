"""Random models of Keras 2, from every built-in layer that has a counterpart in Keras 3."""

import random

import numpy as np
import tensorflow as tf
import tf_keras

L = tf_keras.layers
# These have none, and a migration refuses them. The others are bases, or need inputs of another type.
REFUSED = "LocallyConnected1D LocallyConnected2D RandomHeight RandomWidth RandomCrop Lambda".split()
NOT_DRAWN = "AbstractRNNCell DenseFeatures InputLayer Layer Wrapper".split()
SHAPES = {1: (6,), 2: (6, 4), 3: (6, 6, 3), 4: (4, 4, 4, 2), 5: (2, 3, 3, 3, 2)}
ACTIVATIONS = "linear relu tanh sigmoid hard_sigmoid softmax softplus softsign selu elu gelu swish mish relu6".split()


class Draw(random.Random):
    def of(self, *choices):
        return self.choice(choices)

    def flag(self):
        return self.random() < 0.5

    def usual(self):
        return {
            "activation": self.choice(ACTIVATIONS),
            "use_bias": self.random() < 0.8,
            "bias_initializer": self.of("zeros", "ones", "random_normal"),
            "bias_regularizer": self.of(None, "l1", tf_keras.regularizers.L1L2(0.1, 0.2)),
            "bias_constraint": self.of(None, "non_neg", tf_keras.constraints.MaxNorm(9)),
            "trainable": self.random() < 0.8,
        }

    def window(self):
        steps = self.of({}, {"strides": 2}, {"dilation_rate": 2})
        return {"kernel_size": self.of(1, 2), "padding": self.of("same", "valid"), **steps}

    def cell(self, kind):
        settings = {"units": self.of(2, 3), "use_bias": self.random() < 0.8, "dropout": self.of(0, 0.2)}
        if "Simple" in kind:
            return settings | {"activation": self.of("tanh", "hard_sigmoid")}
        settings["recurrent_activation"] = self.of("sigmoid", "hard_sigmoid")
        return settings | ({"reset_after": self.flag()} if "GRU" in kind else {"unit_forget_bias": self.flag()})

    def sequence(self):
        return {"return_sequences": self.random() < 0.7, "go_backwards": self.flag()}

    def recurrent(self, kind=None):
        kind = kind or self.of("SimpleRNN", "GRU", "LSTM")
        return getattr(L, kind)(**self.cell(kind), **self.sequence())


def twice(layer):
    """Calls a layer that takes a list."""
    return lambda x: layer([x, L.Dense(x.shape[-1])(x)])


def nested(draw, functional):
    def call(x):
        inner = [L.Dense(3), L.BatchNormalization(trainable=draw.flag()), L.Dense(3, trainable=draw.flag())]
        model = tf_keras.Sequential([tf_keras.Input(x.shape[1:])] * draw.flag() + inner)
        if functional:
            value = inputs = tf_keras.Input(x.shape[1:])
            for layer in inner:
                value = layer(value)
            model = tf_keras.Model(inputs, value)
        model.trainable = model.trainable if draw.random() < 0.8 else False
        return model(x) + model(x * 2) if draw.random() < 0.2 else model(x)

    return call


def attend(d):
    layer = L.MultiHeadAttention(2, 3, d.of(None, 2), use_bias=d.flag(), output_shape=d.of(None, 5))
    causal = d.flag()
    return lambda x: layer(x, x, key=d.of(None, x), use_causal_mask=causal)


def with_state(d):
    def call(x):
        _, *state = L.LSTM(3, return_state=True)(x)
        return L.LSTM(3, return_sequences=True)(x, initial_state=state)

    return call


def adapted(layer, values):
    def call(x):
        layer.adapt(values(x))
        return layer(x)

    return call


def indices(x):
    return tf.cast(tf.clip_by_value(tf.abs(x) * 3, 0, 4), "int64")


def floats(x):
    return tf.cast(x, "float32")


OPERATORS = [
    lambda x: x * 2.5 - 1,
    lambda x: 1 / (tf.abs(x) + 1),
    lambda x: x + tf.constant(np.linspace(0, 1, x.shape[-1], dtype="f")),
    lambda x: tf.nn.bias_add(x[..., ::-1], np.linspace(0, 1, x.shape[-1], dtype="f").tolist()),
    lambda x: tf.concat([x, -x], -1),
    lambda x: tf.stack([x, tf.square(x)], -1)[..., 1],
    lambda x: tf.reduce_mean(x, -1, keepdims=True) + tf.reduce_max(x, axis=[1], keepdims=True),
    lambda x: tf.squeeze(tf.expand_dims(x, 1), 1),
    lambda x: tf.reshape(x, (-1, *x.shape[1:][::-1])),
    lambda x: tf.transpose(x, [0, *range(x.shape.rank - 1, 0, -1)]),
    lambda x: tf.split(tf.tile(x, [1] * (x.shape.rank - 1) + [2]), 2, axis=-1)[1],
    lambda x: tf.maximum(tf.sin(x), tf.minimum(tf.cos(x), 0.3)) ** 2,
    lambda x: tf.nn.gelu(tf.nn.leaky_relu(tf.nn.softmax(x) - 0.2)),
    lambda x: tf.math.log(tf.sqrt(tf.exp(tf.tanh(x)))) + tf.sigmoid(tf.nn.relu6(x)),
    lambda x: floats(x > 0.1) * tf.reverse(x, [-1]),
    lambda x: x[:, None][:, 0, :1],
]


def catalogue():
    """For each class, the ranks of one example that it takes, and a function from a Draw to something to call."""
    every = (1, 2, 3, 4)
    table = {
        "Dense": (every, lambda d: L.Dense(4, kernel_initializer=d.of("he_normal", "orthogonal"), **d.usual())),
        "Activation": (every, lambda d: L.Activation(d.choice(ACTIVATIONS))),
        "ActivityRegularization": (every, lambda d: L.ActivityRegularization(0.1, 0.1)),
        "BatchNormalization": (every, lambda d: L.BatchNormalization(d.of(-1, 1), center=d.flag(), scale=d.flag())),
        "LayerNormalization": ((2, 3), lambda d: L.LayerNormalization(d.of(-1, [1, 2]), center=d.flag())),
        "GroupNormalization": ((2, 3), lambda d: L.GroupNormalization(d.of(1, -1), scale=d.flag())),
        "UnitNormalization": (every, lambda d: L.UnitNormalization(d.of(-1, [1]))),
        "SpectralNormalization": ((1, 2), lambda d: L.SpectralNormalization(L.Dense(3))),
        "ELU": (every, lambda d: L.ELU(0.7)),
        "LeakyReLU": (every, lambda d: d.of(L.LeakyReLU(0.1), L.Dense(3, activation=L.LeakyReLU(0.4)))),
        "PReLU": ((2, 3), lambda d: L.PReLU("ones", shared_axes=d.of(None, [1]))),
        "ReLU": (every, lambda d: L.ReLU(d.of(None, 0.5), d.of(0, 0.1), d.of(0, 0.2))),
        "ThresholdedReLU": (every, lambda d: L.ThresholdedReLU(0.2)),
        "Softmax": ((2, 3), lambda d: lambda x: L.Softmax(d.of(-1, 1, [1, 2]))(x * 1)),
        "Identity": (every, lambda d: L.Identity()),
        "Masking": ((2,), lambda d: L.Masking()),
        "Flatten": (every, lambda d: L.Flatten(d.of("channels_last", "channels_first"))),
        "Reshape": (every, lambda d: L.Reshape((-1, 1))),
        "Permute": ((2,), lambda d: L.Permute((2, 1))),
        "RepeatVector": ((1,), lambda d: L.RepeatVector(3)),
        "EinsumDense": ((2,), lambda d: L.EinsumDense("abc,cd->abd", (None, 3), bias_axes=d.of(None, "d"))),
        "Dot": ((1, 2), lambda d: twice(L.Dot(-1, normalize=d.flag()))),
        "Attention": ((2,), lambda d: twice(L.Attention(d.flag(), score_mode=d.of("dot", "concat")))),
        "AdditiveAttention": ((2,), lambda d: twice(L.AdditiveAttention(d.flag()))),
        "MultiHeadAttention": ((2,), attend),
        "Bidirectional": ((2,), lambda d: L.Bidirectional(d.recurrent(), d.of("sum", "mul", "ave", "concat"))),
        "TimeDistributed": ((2, 3), lambda d: L.TimeDistributed(L.Dense(3, **d.usual()))),
        "RNN": ((2,), with_state),
        "StackedRNNCells": ((2,), lambda d: L.RNN([L.GRUCell(2), L.LSTMCell(3), L.GRUCell(2)], **d.sequence())),
        "Rescaling": (every, lambda d: L.Rescaling(0.5, d.of(0, 1))),
        "Resizing": ((3,), lambda d: L.Resizing(4, 5, d.of("bilinear", "nearest", "bicubic"), d.flag())),
        "CenterCrop": ((3,), lambda d: L.CenterCrop(d.of(1, 2), 1)),
        "RandomFlip": ((3,), lambda d: L.RandomFlip("vertical")),
        "RandomTranslation": ((3,), lambda d: L.RandomTranslation(0.1, (0, 0.2))),
        "Normalization": (
            (1, 2),
            lambda d: d.of(
                L.Normalization(mean=0.5, variance=2.0),
                adapted(L.Normalization(d.of(-1, None)), lambda x: np.random.rand(9, *x.shape[1:])),
            ),
        ),
        "Embedding": ((1,), lambda d: lambda x: L.Embedding(5, 3, mask_zero=d.flag())(indices(x))),
        "Discretization": ((1,), lambda d: lambda x: floats(L.Discretization([0.1, 0.5])(x))),
        "Hashing": ((1,), lambda d: lambda x: floats(L.Hashing(7, salt=d.of(None, 3))(indices(x)))),
        "HashedCrossing": ((1,), lambda d: lambda x: floats(L.HashedCrossing(5)([indices(x)[:, :1]] * 2))),
        "CategoryEncoding": ((1,), lambda d: lambda x: L.CategoryEncoding(5, d.of("multi_hot", "count"))(indices(x))),
        "IntegerLookup": (
            (1,),
            lambda d: lambda x: floats(adapted(L.IntegerLookup(), lambda _: [3, 1, 1])(indices(x))),
        ),
        "operators": (every, lambda d: d.choice(OPERATORS)),
        "Sequential": ((1, 2), lambda d: nested(d, functional=False)),
        "Functional": ((1, 2), lambda d: nested(d, functional=True)),
    }

    def add(names, ranks, make):
        table.update({name: (ranks, lambda d, name=name: make(d, getattr(L, name))) for name in names.split()})

    add("Add Subtract Multiply Average Maximum Minimum Concatenate", every, lambda d, cls: twice(cls()))
    add("Dropout AlphaDropout GaussianDropout GaussianNoise", every, lambda d, cls: cls(0.3))
    add("RandomRotation RandomZoom RandomContrast RandomBrightness", (3,), lambda d, cls: cls(0.2))
    add("SimpleRNN GRU LSTM", (2,), lambda d, cls: d.recurrent(cls.__name__))
    add("SimpleRNNCell GRUCell LSTMCell", (2,), lambda d, cls: L.RNN(cls(**d.cell(cls.__name__)), **d.sequence()))
    for n in (1, 2, 3):
        rank = (n + 1,)
        add(f"Conv{n}D", rank, lambda d, cls: cls(3, **d.window(), **d.usual()))
        add(f"Conv{n}DTranspose", rank, lambda d, cls: cls(2, 2, d.of(1, 2), d.of("same", "valid"), **d.usual()))
        add(f"MaxPooling{n}D AveragePooling{n}D", rank, lambda d, cls: cls(2, d.of(1, 2), "same"))
        add(f"GlobalMaxPooling{n}D GlobalAveragePooling{n}D", rank, lambda d, cls: cls(keepdims=d.flag()))
        add(f"ZeroPadding{n}D UpSampling{n}D", rank, lambda d, cls: cls(d.of(1, 2)))
        add(f"Cropping{n}D", rank, lambda d, cls, n=n: cls((1, 0) if n == 1 else ((1, 0),) * n))
        add(f"SpatialDropout{n}D", rank, lambda d, cls: cls(0.3))
        add(f"ConvLSTM{n}D", (n + 2,), lambda d, cls: cls(2, 2, padding="same", **d.sequence()))
        if n < 3:
            add(f"SeparableConv{n}D", rank, lambda d, cls: cls(3, depth_multiplier=2, **d.window(), **d.usual()))
            add(f"DepthwiseConv{n}D", rank, lambda d, cls: cls(depth_multiplier=2, **d.window(), **d.usual()))
    return table


CATALOGUE = catalogue()
# Their inputs are text, so they have tests of their own.
OF_TEXT = ["StringLookup", "TextVectorization"]


def random_model(seed, kinds):
    """A branch for each kind, with some random layers after it. Also gives inputs, with padding where it fits."""
    draw = Draw(seed)
    tf_keras.backend.clear_session()
    tf_keras.utils.set_random_seed(seed)
    inputs, outputs = [], []
    for kind in kinds:
        value = tf_keras.Input(SHAPES[draw.choice(CATALOGUE[kind][0])])
        inputs.append(value)
        if value.shape.rank == 3 and draw.random() < 0.4:
            value = L.Masking()(value)
        value = CATALOGUE[kind][1](draw)(value)
        for _ in range(draw.randrange(3)):
            fitting = [make for ranks, make in CATALOGUE.values() if value.shape.rank - 1 in ranks]
            if fitting and min(value.shape[1:]) > 2:
                value = draw.choice(fitting)(draw)(value)
        outputs.append(value)
    outputs[0] = L.Dense(2)(outputs[0])  # So that something has a gradient.
    model = tf_keras.Model(inputs, outputs)
    numbers = np.random.default_rng(seed)
    for weight in model.weights:
        if isinstance(weight, tf.Variable) and weight.dtype.is_floating:
            weight.assign(numbers.uniform(0.1 if "variance" in weight.name else -0.7, 0.7, weight.shape))
    for layer in model._flatten_layers():
        layer.finalize_state()
    examples = [numbers.uniform(-1, 1, (2, *one.shape[1:])).astype("float32") for one in inputs]
    for example in examples:
        if example.ndim == 3:
            example[0, 4:] = 0
    return model, examples
