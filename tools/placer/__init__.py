"""TensorFlow's real Placer and GPU kernel registry on a machine with no GPU, for `./dev oracle --placer`."""
