"""One module for each `kings` command, with `run(options)` and, if it takes any, `add_arguments(parser)`."""
