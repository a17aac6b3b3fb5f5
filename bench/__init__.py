"""The benchmark behind the README's figures. `make bench` runs it; `__main__` has the method."""
