"""The models that `./dev bench` times, written by TensorFlow."""
