"""The whole config file."""

from typing import Literal

from assistant.config.dialogue import CleanerSettings, DialogueSettings, ToolSettings
from assistant.config.gpio import GpioSettings
from assistant.config.knowledge import KnowledgeSettings
from assistant.config.llm import LlmSettings
from assistant.config.media import MediaSettings
from assistant.config.pipeline import (
    AsrSettings,
    AudioSettings,
    ConversationSettings,
    EchoSettings,
    TtsSettings,
    VadSettings,
    WakeSettings,
)
from assistant.config.records import BudgetSettings, PrivacySettings
from assistant.config.section import Section


class Config(Section):
    language: str = "en"
    """What it hears and speaks."""
    region: Literal["US", "GB", "UK"] = "US"
    """`GB` (or `UK`) gives imperial pints and gallons, metric cups and spoons, and "4 March"."""
    profile: Literal["standard", "small", "large", "zh"] = "standard"
    """The set of models."""
    barge_in: Literal["speech", "wake_word", "off"] = "speech"
    """What, besides the button, can interrupt a reply."""
    audio: AudioSettings = AudioSettings()
    echo: EchoSettings = EchoSettings()
    wake: WakeSettings = WakeSettings()
    vad: VadSettings = VadSettings()
    asr: AsrSettings = AsrSettings()
    cleaner: CleanerSettings = CleanerSettings()
    llm: LlmSettings = LlmSettings()
    tts: TtsSettings = TtsSettings()
    conversation: ConversationSettings = ConversationSettings()
    dialogue: DialogueSettings = DialogueSettings()
    tools: ToolSettings = ToolSettings()
    knowledge: KnowledgeSettings = KnowledgeSettings()
    media: MediaSettings = MediaSettings()
    gpio: GpioSettings = GpioSettings()
    privacy: PrivacySettings = PrivacySettings()
    budget: BudgetSettings = BudgetSettings()
