"""A SavedModel of a real network, as Keras 2 writes it."""

from pathlib import Path

from tools.workloads.values import values


def resnet50(folder: Path) -> None:
    import tf_keras  # Slow to import, and only this workload needs it.

    tf_keras.utils.set_random_seed(0)
    model = tf_keras.applications.ResNet50(weights=None)
    for weight in model.weights:
        is_scale = "gamma" in weight.name or "variance" in weight.name
        weight.assign(values(weight.name, weight.shape) + (1 if is_scale else 0))
    model.save(str(folder), save_format="tf")
