"""Makes the weights that ship in the package. It needs PyTorch, which the assistant does not."""
