"""One adapter a file; the only home of engine libraries."""
