"""From words to what they mean. It has no effects, reads no disk and names no family of tools."""
