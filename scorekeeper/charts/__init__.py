"""Where a chart's lines and labels go. Templates draw them as SVG.

Positions are percentages from the plot's top left, so a chart fills any width and its text keeps one size.
"""
