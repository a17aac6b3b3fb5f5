from tests.dialogue.talk import mandarin, start, talk

__all__ = ["mandarin", "start", "talk"]
