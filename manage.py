#!/usr/bin/env python
"""Runs management commands, Django's and Kings' own, on the same data folder as `kings`."""

import os
import sys

from django.core.management import execute_from_command_line

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "kingsapp.settings")
    if sys.argv[1:2] == ["runserver"]:
        os.environ.setdefault("KINGS_DEBUG", "1")
    execute_from_command_line(sys.argv)
