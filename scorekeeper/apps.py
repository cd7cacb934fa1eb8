from django.apps import AppConfig
from django.utils import translation

from scorekeeper.rules.language import translate_with


class ScorekeeperConfig(AppConfig):
    name = "scorekeeper"

    def ready(self) -> None:
        translate_with(translation)
