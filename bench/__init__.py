"""The benchmarks behind docs/performance.md. docs/benchmarks.md says how to run them."""
