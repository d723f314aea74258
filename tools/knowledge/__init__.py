"""Generates the tables in core/model/registry from installed TensorFlows."""
