"""Adapters: the only home of engine libraries, which each imports only on use."""
