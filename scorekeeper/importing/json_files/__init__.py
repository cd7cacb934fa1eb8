"""JSON files name their own values, so they need no grid."""
