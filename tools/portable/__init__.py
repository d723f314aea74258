"""Packs the wheels and the tarball of `./dev package --portable`."""
