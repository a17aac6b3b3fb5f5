"""Tokens, stems and the matching of names, in any language."""
